import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import games from 'virtual:games';
import { enableCopyButtons, find } from '../shared/page.js';
import { downloadFolder } from './download.js';
import { hearDrops } from './drops.js';
import { renderGroups } from './groups.js';
import { OWN_FOLDER, renderOutput, renderProblems } from './output.js';
import { FORMATS } from './snippets/formats.js';
import { restoreDesign, Workshop } from './workshop.js';

/** `peek` holds the preview over the settings, on a screen too narrow for both. */
const view = { format: FORMATS[0], phone: false, peek: false, downloadProblem: '' };
const workshop = new Workshop(await restoreDesign(), draw);

function changeView(changes: Partial<typeof view>): void {
  Object.assign(view, changes);
  draw();
}

function option(group: string, label: string, checked: boolean, choose: () => void): TemplateResult {
  return html`<label class="button"><input type="radio" name=${group} .checked=${live(checked)} @change=${choose} />${label}</label>`;
}

function toggle(id: string, label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<button class="button" id=${id} aria-pressed=${on} @click=${() => set(!on)}>${label}</button>`;
}

function submit(event: SubmitEvent): void {
  event.preventDefault();
  const fields = [...new FormData(event.target as HTMLFormElement)].map(([name, value]) => `${name}=${value}`);
  find('#submitted').textContent = `The form would send: ${fields.join() || 'nothing'}`;
}

async function download(): Promise<void> {
  changeView({ downloadProblem: '' });
  await downloadFolder(workshop.design, OWN_FOLDER).catch((error: Error) =>
    changeView({ downloadProblem: `The folder could not be made. Check your connection. ${error.message}` }),
  );
}

/** A picture that is dropped on no field is taken for the background if it is a photo, and otherwise for the logo. */
function takeDrop(file: File, field?: string): void {
  const guesses = [file.type === 'image/jpeg' ? 'background-src' : 'logo-src', 'player-src'];
  const guess = guesses.find((wanted) => workshop.design.game.attributes.some(({ name }) => name === wanted))!;
  workshop.choose(field ?? guess, file);
}

function renderUndo(): unknown {
  return workshop.canUndo ? html`<button class="button" @click=${() => workshop.undo()}>Undo</button>` : nothing;
}

function renderLater(): unknown {
  if (!workshop.hasLater) return nothing;
  return html`<p class="problem" role="alert">
    Another tab has a different design. <button class="link" @click=${() => workshop.takeLater()}>Open it here</button>
  </p>`;
}

function renderPreview(): TemplateResult {
  const { design, preview } = workshop;
  const { name, required } = design.typed;
  const formControls = html`<p class="row"><button class="button">Submit</button><output id="submitted"></output></p>`;
  return html`<section class="preview" aria-label="Preview">
    <form class="stage ${design.darkPage ? 'dark' : ''} ${view.phone ? 'phone' : ''} ${view.peek ? 'peek' : ''}"
      style="--aspect: ${design.game.aspect}" @submit=${submit}>
      ${preview.element} ${name || required ? formControls : nothing}
    </form>
    <p class="row">
      ${toggle('darkPage', 'Dark page', design.darkPage, (darkPage) => workshop.change({ darkPage }))}
      ${toggle('phone', 'Phone width', view.phone, (phone) => changeView({ phone }))}
      <span class="note">Made for a ${design.darkPage ? 'dark' : 'light'} page.</span>
    </p>
    <p class="row bar">
      ${toggle('peek', 'Preview', view.peek, (peek) => changeView({ peek }))} ${renderUndo()}
      <a class="button primary" href="#code" @click=${() => changeView({ peek: false })}>Get the code</a>
    </p>
    <p class="note">
      The preview keeps no save. Events: <code id="events">${preview.events.join(', ') || 'none yet'}</code>
    </p>
  </section>`;
}

function renderResults(): TemplateResult {
  const { design, problems } = workshop;
  const { format } = view;
  const setFolder = (folder: string): void => workshop.change({ folder });
  return html`<div class="results" id="code">
    <section class="card output">
      <h2>Your game as a page</h2>
      <p>
        A folder with the page, the game, and the pictures and sounds that you chose. Unpack it, then open
        <code>index.html</code> or upload the whole folder to your site.
      </p>
      <p class="row"><button class="button primary" @click=${download}>Download the folder</button></p>
      <div>${renderProblems(problems)}<p class="problem" aria-live="polite">${view.downloadProblem}</p></div>
    </section>
    <section class="card output">
      <h2>Or code for a page that you have</h2>
      <div class="row" role="radiogroup" aria-label="Kind of site">
        ${FORMATS.map((each) => option('format', each.name, each === format, () => changeView({ format: each })))}
      </div>
      ${renderOutput({ design, format, problems, setFolder })}
    </section>
  </div>`;
}

function draw(): void {
  const { design, isKept } = workshop;
  const page = html`<div class="intro">
      <h1>Make it yours</h1>
      <p>Drop in your logo or a photo, and play the result. Then download it, or copy the code for your site.</p>
      ${renderLater()}
    </div>
    <div class="row" role="radiogroup" aria-label="Game">
      ${games.map((game) => option('game', game.title, game === design.game, () => workshop.chooseGame(game)))}
    </div>
    <div class="workbench">
      ${renderPreview()}
      <div class="settings" @focusin=${() => view.peek && changeView({ peek: false })}>
        ${isKept ? nothing : html`<p class="problem" role="alert">This browser will not keep your work after a reload.</p>`}
        ${keyed(design.game, renderGroups(workshop))}
        <button class="button" @click=${() => workshop.clear()}>Clear all settings</button>
      </div>
    </div>
    ${renderResults()}`;
  render(page, find('#configurator'));
}

enableCopyButtons();
hearDrops(takeDrop);
for (const type of ['storage', 'pageshow']) addEventListener(type, () => workshop.lookForLater());
void workshop.lookForLater();
draw();
// The browser looked for this before it was drawn.
if (location.hash === '#code') find('#code').scrollIntoView();
