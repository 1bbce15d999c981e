import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { enableCopyButtons, find } from '../shared/page.js';
import { blankDesign, nameOf, type Design } from './design.js';
import { downloadFolder } from './download.js';
import { hearDrops, type Drop } from './drops.js';
import { fromDirectory, fromFiles, isDownload, type FolderFiles } from './folder-files.js';
import { renderGroups } from './groups.js';
import { DesignBar } from './keeping/design-bar.js';
import { CHOICES, gameTagged } from './keeping/design-store.js';
import { Library } from './keeping/library.js';
import { Session } from './keeping/session.js';
import { hearUndoKeys, renderUndoButtons } from './keeping/undo-controls.js';
import { renderNotice, type Notice } from './notice.js';
import { OWN_FOLDER, renderOutput, renderProblems } from './output.js';
import { reopenFolder } from './reopen.js';
import { FORMATS } from './snippets/formats.js';
import { placeStrayFile } from './stray-file.js';

const FIRST_GAME = 'blappy-fird';

const view = {
  format: FORMATS[0],
  phone: false,
  /** Holds the preview over the settings, on a screen too narrow for both. */
  peek: false,
  isDownloading: false,
  downloadProblem: '',
  notice: undefined as Notice | undefined,
};
const linkedTag = (): string | null => new URLSearchParams(location.search).get('game');
const library = new Library(blankDesign(gameTagged(FIRST_GAME)!, OWN_FOLDER));
await library.resume(gameTagged(linkedTag()));
const session = new Session(library, await library.load(), { onDesign, onChange: draw });
const { workshop, preview } = session;
const designBar = new DesignBar({ session, onReopen: (files) => reopen(fromFiles(files)), onChange: draw });

/** A notice speaks of the design as it was, and a reload must not go back to the game that a link once named. */
function onDesign({ game }: Design): void {
  view.notice = undefined;
  if (linkedTag() !== game.tag) history.replaceState(null, '', `?game=${game.tag}`);
}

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

function tell(notice?: Notice): void {
  changeView({ notice });
}

async function download(): Promise<void> {
  if (view.isDownloading) return;
  changeView({ isDownloading: true, downloadProblem: '' });
  const downloadProblem = (await session.settle())
    ? await downloadFolder(workshop.design, OWN_FOLDER).then(
        () => '',
        (error: Error) => `The folder could not be made. Check your connection. ${error.message}`,
      )
    : 'Your last file is not in the design, so nothing was downloaded. Press again to download without it.';
  changeView({ isDownloading: false, downloadProblem });
}

async function reopen(reading: Promise<FolderFiles>): Promise<void> {
  const reopened = reading.then((folder) => reopenFolder(folder, CHOICES, workshop.design.folder));
  tell({ text: 'Opening…' });
  try {
    await Promise.all([reopened, session.act(async () => library.add((await reopened).design))]);
    const { design, losses } = await reopened;
    tell({ text: [`“${nameOf(design)}” is open, and is now one of your designs.`, ...losses].join(' ') });
  } catch (error) {
    tell({ text: `That could not be opened. ${(error as Error).message}` });
  }
}

function takeDrop({ files, directory, field }: Drop): unknown {
  if (directory) return reopen(fromDirectory(directory));
  if (files.some(isDownload)) return reopen(fromFiles(files));
  if (files.length > 1) return tell({ text: 'Drop one file at a time, so that each goes where you want it.' });
  return field ? workshop.choose(field, files[0]) : workshop.waitFor(placeStrayFile(workshop, files[0], tell));
}

function renderBar(): TemplateResult {
  return html`<p class="row bar">
    ${toggle('peek', 'Preview', view.peek, (peek) => changeView({ peek }))} ${renderUndoButtons(session)}
    <a class="button primary" href="#code" @click=${() => changeView({ peek: false })}>Get the code</a>
  </p>`;
}

function renderPreview(): TemplateResult {
  const { design } = workshop;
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
    <p class="note">
      The preview keeps no save. Events: <code id="events">${preview.events.join(', ') || 'none yet'}</code>
    </p>
  </section>`;
}

function renderResults(): TemplateResult {
  const { design, problems, isBusy } = workshop;
  const { format } = view;
  const setFolder = (folder: string): void => workshop.change({ folder }, 'folder');
  return html`<div class="results" id="code">
    <section class="card output">
      <h2>Your game as a page</h2>
      <p>
        A folder with the page, the game, and the pictures and sounds that you chose. Unpack it, then open
        <code>index.html</code> or upload the whole folder to your site. To change it later, drop it on this page.
      </p>
      <p class="row">
        <button class="button primary" aria-disabled=${view.isDownloading} @click=${download}>Download the folder</button>
        <span class="note" role="status">${view.isDownloading && isBusy ? 'Waiting for your file…' : ''}</span>
      </p>
      <div>${renderProblems(problems)}<p class="problem" aria-live="polite">${view.downloadProblem}</p></div>
    </section>
    <section class="card output">
      <h2>Or code for a page that you have</h2>
      <div class="row" role="radiogroup" aria-label="Kind of site">
        ${FORMATS.map((each) => option('format', each.name, each === format, () => changeView({ format: each })))}
      </div>
      ${renderOutput({ design, format, problems, isBusy, setFolder })}
    </section>
  </div>`;
}

function draw(): void {
  const { design } = workshop;
  const page = html`<div class="intro">
      <h1>Make it yours</h1>
      <p>Drop in your logo or a photo, and play the result. Then download it, or copy the code for your site.</p>
    </div>
    <div class="chooser">
      <div class="row" role="radiogroup" aria-label="Game">
        ${CHOICES.map((game) => option('game', game.title, game === design.game, () => session.act(() => library.chooseGame(game))))}
      </div>
      ${designBar.render()}
    </div>
    <div class="workbench">
      ${renderPreview()} ${renderBar()}
      <div class="settings" @focusin=${() => view.peek && changeView({ peek: false })}>
        ${keyed(design.game, renderGroups(workshop))}
        <button class="button" @click=${() => workshop.clear()}>Clear all settings</button>
      </div>
    </div>
    ${renderResults()} ${renderNotice(view.notice, () => tell())}`;
  render(page, find('#configurator'));
}

enableCopyButtons();
hearDrops(takeDrop);
hearUndoKeys(session);
draw();
// The browser looked for this before it was drawn.
if (location.hash === '#code') find('#code').scrollIntoView();
