import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import games from 'virtual:games';
import { enableCopyButtons, find } from '../shared/page.js';
import type { Design } from './design.js';
import type { Form } from './fields.js';
import { renderGroups } from './groups.js';
import { OWN_FOLDER, renderOutput } from './output.js';
import { Preview } from './preview.js';
import { FORMATS } from './snippets/formats.js';

const FIRST_GAME = 'blappy-fird';
/** These name one game's actions or hold one game's replay, so they do not carry over to another. */
const BOUND_TO_GAME = ['keys', 'ghost'];

/** The work is kept with the page's entry in the history, where it outlives a reload and needs no storage. */
function restoreDesign(): Design {
  const tagged = (tag: string | null) => games.find((game) => game.tag === tag);
  const game = tagged(new URLSearchParams(location.search).get('game')) ?? tagged(FIRST_GAME)!;
  return { game, typed: {}, folder: OWN_FOLDER, ...history.state };
}

function keepDesign(): void {
  const { game, typed, folder } = design;
  history.replaceState({ typed, folder }, '', `?game=${game.tag}`);
}

const design = restoreDesign();
const preview = new Preview(draw);
const view = { format: FORMATS[0], darkPage: false, phone: false };
/** Why the file last chosen for a field was refused. */
const refusals = new Map<string, string>();

const form: Form = {
  design,
  get theme() {
    const { theme = 'auto' } = design.typed;
    if (theme !== 'auto') return theme;
    return view.darkPage ? 'night' : 'day';
  },
  problemOf: (name) => refusals.get(name) ?? preview.problems.get(name),
  set(name, value) {
    refusals.delete(name);
    change({ typed: { ...design.typed, [name]: value } });
  },
  refuse(name, problem) {
    refusals.set(name, problem);
    draw();
  },
};

function change(changes: Partial<Design>): void {
  Object.assign(design, changes);
  preview.show(design);
  draw();
}

function changeView(changes: Partial<typeof view>): void {
  Object.assign(view, changes);
  draw();
}

function chooseGame(game: Design['game']): void {
  const kept = Object.entries(design.typed).filter(([name]) => !BOUND_TO_GAME.includes(name));
  change({ game, typed: Object.fromEntries(kept) });
}

function startAgain(): void {
  refusals.clear();
  change({ typed: {} });
  keepDesign();
}

function option(group: string, label: string, checked: boolean, choose: () => void): TemplateResult {
  return html`<label class="button"><input type="radio" name=${group} .checked=${checked} @change=${choose} />${label}</label>`;
}

function toggle(label: string, name: 'darkPage' | 'phone'): TemplateResult {
  const flip = (): void => changeView({ [name]: !view[name] });
  return html`<button class="button" id=${name} aria-pressed=${view[name]} @click=${flip}>${label}</button>`;
}

function submit(event: SubmitEvent): void {
  event.preventDefault();
  const fields = [...new FormData(event.target as HTMLFormElement)].map(([name, value]) => `${name}=${value}`);
  find('#submitted').textContent = `The form would send: ${fields.join() || 'nothing'}`;
}

function renderPreview(): TemplateResult {
  const { name, required } = design.typed;
  const formControls = html`<p class="row"><button class="button">Submit</button><output id="submitted"></output></p>`;
  return html`<section class="preview" aria-label="Preview">
    <form class="stage ${view.darkPage ? 'dark' : ''} ${view.phone ? 'phone' : ''}" @submit=${submit}
      style="--aspect: ${design.game.aspect}">
      ${preview.element} ${name || required ? formControls : nothing}
    </form>
    <p class="row">
      ${toggle('Dark page', 'darkPage')} ${toggle('Phone width', 'phone')}
      <a class="button primary" href="#code">Get the code</a>
    </p>
    <p class="note">
      The preview keeps no save and takes no focus unasked.
      Events: <code id="events">${preview.events.join(', ') || 'none yet'}</code>
    </p>
  </section>`;
}

function draw(): void {
  const page = html`<div class="intro">
      <h1>Make it yours</h1>
      <p>Change anything and play the result. Then copy the code for your site.</p>
    </div>
    <div class="row" role="radiogroup" aria-label="Game">
      ${games.map((game) => option('game', game.title, game === design.game, () => chooseGame(game)))}
    </div>
    <div class="workbench">
      ${renderPreview()}
      <div class="settings">
        ${keyed(design.game, renderGroups(form))}
        <button class="button" @click=${startAgain}>Clear all settings</button>
      </div>
    </div>
    <section class="card output" id="code">
      <h2>Your code</h2>
      <div class="row" role="radiogroup" aria-label="Kind of site">
        ${FORMATS.map((format) => option('format', format.name, format === view.format, () => changeView({ format })))}
      </div>
      ${renderOutput(design, view.format, (folder) => change({ folder }))}
    </section>`;
  render(page, find('#configurator'));
}

enableCopyButtons();
// Browsers limit how often the history may be written, so this waits for the end of each edit.
addEventListener('change', keepDesign);
change({});
