import { html, nothing, render, type TemplateResult } from 'lit';
import games from 'virtual:games';
import { verifyReplay, type Verdict } from '../../src/rules.js';
import type { GameElement } from '../../src/element/element.js';
import { hasGhost, type GameInfo } from '../shared/games.js';
import { enableCopyButtons, find } from '../shared/page.js';
import { challengeUrl, keepOwnRun, linkedReplay, ownRunAt } from './link.js';

interface Run {
  replay: string;
  score: number;
  speed: number;
}
type Rival = Run & Extract<Verdict, { valid: true }>;

const racingGames = games.filter(hasGhost);

let game: GameInfo;
let element: GameElement;
/** The run in the link. Its score is worked out from its replay, so editing the link cannot raise it. */
let rival: Rival | undefined;
/** The visitor's best run on this page, which is the one to send. */
let own: Run | undefined;
/** Whether the run that has just ended fell short of `own`. The game's panel judges the one, and this page the other. */
let fellShort = false;
let problem = '';

/** With no rival, the address becomes the challenge, so that it can be sent as it stands. */
function keep(run: Run): void {
  own = run;
  keepOwnRun((rival ?? run).replay, run.replay);
  if (!rival) history.replaceState(null, '', challengeUrl('./', run.replay));
}

function runOf(replay: string | null): Run | undefined {
  const verdict = replay && verifyReplay(replay);
  return verdict && verdict.valid ? { replay, score: verdict.score, speed: verdict.settings.speed } : undefined;
}

/** A run at a lower speed than the rival's wins nothing, and gives way to any that is not. */
const isSlower = ({ speed }: Run): boolean => !!rival && speed < rival.speed;

function replaces(run: Run, kept: Run): boolean {
  return isSlower(run) === isSlower(kept) ? run.score >= kept.score : isSlower(kept);
}

function showGame(next: GameInfo): void {
  game = next;
  fellShort = false;
  element = document.createElement(game.tag) as GameElement;
  element.className = 'outlined';
  element.setAttribute('expand', 'phone');
  element.setAttribute('strings', 'challengeLost: The challenger wins this run.');
  if (rival) element.setAttribute('ghost', rival.replay);
  element.addEventListener('game-over', ({ detail }) => {
    const run = runOf(detail.replay);
    if (run && (!own || replaces(run, own))) keep(run);
    fellShort = own !== run;
    update();
  });
  update();
}

function openLink(): void {
  const replay = linkedReplay();
  [rival, own, problem] = [undefined, undefined, ''];
  if (replay === undefined) return showGame(racingGames[0]);
  const verdict = verifyReplay(replay);
  const linked = verdict.valid && racingGames.find(({ tag }) => tag === verdict.game);
  if (!verdict.valid) problem = `This link is damaged, or was cut short. ${verdict.message}`;
  else if (!linked) problem = `This link is for ${verdict.game}, which has no ghost to race.`;
  else {
    own = runOf(ownRunAt(replay));
    if (own?.replay !== replay) rival = { ...verdict, replay, speed: verdict.settings.speed };
  }
  showGame(linked || racingGames[0]);
}

function renderIntro(): TemplateResult {
  if (!rival) {
    return html`<h1>Beat my score</h1>
      <p>Play a run and send its link. Your friend races your ghost on the same course.</p>`;
  }
  const { difficulty, speed } = rival.settings;
  return html`<h1>Can you beat ${rival.score} in ${game.title}?</h1>
    <p>Race that run's ghost on the same course. It was played on ${difficulty}, at ${speed}× speed.</p>`;
}

function renderActions(): TemplateResult {
  if (rival) {
    const { replay } = rival;
    return html`<button class="button" @click=${() => element.watch(replay)}>Watch their run</button>
      <a class="button" href="./">New course</a>`;
  }
  const choose = (next: GameInfo): void => {
    if (next === game) return;
    own = undefined;
    history.replaceState(null, '', './');
    showGame(next);
  };
  return html`${racingGames.map(
    (each) =>
      html`<button class="button" aria-pressed=${each === game} @click=${() => choose(each)}>${each.title}</button>`,
  )}`;
}

function describeResult(): string {
  if (!own) return 'Your link appears here when a run ends.';
  const scored = `${fellShort ? 'Your best run' : 'You'} scored ${own.score}`;
  if (!rival) return `${scored}. Send this link to a friend.`;
  if (isSlower(own)) return `${scored}, but a lower speed wins nothing. Play at ${rival.speed}× or more.`;
  const [won, tied] = fellShort ? ['Your best run won', 'Your best run tied'] : ['You won', 'A tie'];
  if (own.score > rival.score) return `${won}, ${own.score} to ${rival.score}. Send this link back.`;
  if (own.score === rival.score) return `${tied} at ${own.score}. One more point wins.`;
  return `Your best so far is ${own.score} against ${rival.score}. Try again, or send it as it is.`;
}

function share({ replay, score }: Run): void {
  const url = challengeUrl('./', replay);
  // Closing the share sheet rejects, and is no fault.
  navigator.share({ text: `Can you beat ${score} in ${game.title}?`, url }).catch(() => undefined);
}

function renderResult(): TemplateResult {
  return html`<section class="card result">
    <h2>Your challenge</h2>
    <p role="status">${describeResult()}</p>
    <p class="row">
      <button class="button primary" data-copy="link" ?disabled=${!own}>Copy the link</button>
      ${'share' in navigator ? html`<button class="button" ?disabled=${!own} @click=${() => share(own!)}>Share</button>` : nothing}
    </p>
  </section>`;
}

/** On a phone the game fills the screen, so its own panel holds the way to send a run. The panel says who won. */
function renderOnPanel(run: Run): TemplateResult {
  const send =
    'share' in navigator
      ? html`<button class="button" @click=${() => share(run)}>Send my best run</button>`
      : html`<button class="button" data-copy="link">Copy my best run’s link</button>`;
  return html`<p slot="over" class="row">${fellShort ? `Your best run scored ${run.score}.` : nothing}${send}</p>`;
}

function update(): void {
  const page = html`<div class="intro">
      ${renderIntro()} ${problem ? html`<div class="problem" role="alert">${problem}</div>` : nothing}
    </div>
    <div class="race" style="--aspect: ${game.aspect}">
      ${renderResult()} ${element}
      <aside>
        ${own ? html`<pre id="link" tabindex="0">${challengeUrl('./', own.replay)}</pre>` : nothing}
        <p class="note">The whole run is in the link. No server stores it, and it does not say who played.</p>
        <p class="row">${renderActions()}</p>
      </aside>
    </div>`;
  render(page, find('#challenge'));
  render(own ? renderOnPanel(own) : nothing, element);
}

enableCopyButtons();
addEventListener('hashchange', openLink);
openLink();
