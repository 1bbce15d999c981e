import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { tokensOf } from '../shared/highlight.js';
import { kilobytes } from '../shared/text.js';
import { doubtAbout } from './address.js';
import { scriptOf, type Design } from './design.js';
import { labelOf } from './labels.js';
import type { Problem } from './problems.js';
import type { Format } from './snippets/markup.js';

/** The scripts that this site serves. A snippet names them at first, so that it works as soon as it is pasted. */
export const OWN_FOLDER = new URL('../cdn/', location.href).href;
/** A file's bytes, which are shown folded. */
const BYTES = /([\w+/%=]{300,})/;

export interface Output {
  design: Design;
  format: Format;
  /** By field. */
  problems: Map<string, Problem>;
  /** Whether a chosen file has yet to reach the snippet. */
  isBusy: boolean;
  setFolder(folder: string): void;
}

function renderFolder({ design: { folder }, setFolder }: Output): TemplateResult {
  const type = ({ target }: Event): void => setFolder((target as HTMLInputElement).value);
  return html`<div class="field">
    <label for="folder">Where the game’s script is</label>
    <input id="folder" inputmode="url" autocapitalize="off" spellcheck="false" aria-describedby="folder-note folder-about"
      .value=${live(folder)} @input=${type} />
    <p class="note" id="folder-note">
      This site’s copy will do for a trial. To publish, <a href="../arcade-elements-cdn.zip" download>download the
      scripts</a>, upload them to your own site and give their folder’s address here.
    </p>
  </div>`;
}

function renderDoubt({ design, format, setFolder }: Output): unknown {
  const doubt = format.usesFolder && doubtAbout(design.folder);
  if (!doubt) return nothing;
  const { message, meant } = doubt;
  return html`<p class="problem">
    ${message} ${meant ? html`<button class="link" @click=${() => setFolder(meant)}>Use ${meant}</button>` : nothing}
  </p>`;
}

function showField(name: string): void {
  const field = document.getElementById(`${name}-about`)?.closest('.field');
  field?.closest('details')?.setAttribute('open', '');
  field?.querySelector<HTMLElement>('input, select, textarea')?.focus();
}

/** Each refused value, with the way to its field. */
export function renderProblems(problems: Map<string, Problem>): TemplateResult[] {
  return [...problems].map(
    ([name, { outcome, reason }]) =>
      html`<p class="problem"><button class="link" @click=${() => showField(name)}>${labelOf(name)}</button>
        ${outcome}. ${reason}</p>`,
  );
}

function renderCode(snippet: string): unknown[] {
  const fold = (text: string): unknown[] =>
    text.split(BYTES).map((part, index) => (index % 2 ? html`<span class="bytes">${part}</span>` : part));
  return tokensOf(snippet).map(({ kind, text }) => (kind ? html`<span class=${kind}>${fold(text)}</span>` : text));
}

/** Unlike a download, a copy cannot wait: some browsers give the clipboard only at the moment of a press. */
function renderCopyButton({ isBusy }: Output): TemplateResult {
  return isBusy
    ? html`<button class="button primary" disabled>Waiting for your file…</button>`
    : html`<button class="button primary" data-copy="snippet">Copy the code</button>`;
}

function describeSize(design: Design, snippet: string): string {
  const { file, gzippedBytes } = scriptOf(design);
  return `${file} is ${kilobytes(gzippedBytes)} gzipped, and this snippet is ${kilobytes(snippet.length)}.`;
}

/** The snippet in one format, with its size, what else it needs, and whatever may keep it from working. */
export function renderOutput(output: Output): TemplateResult {
  const { design, format, problems } = output;
  const snippet = format.write(design);
  const { plugin } = format;
  return html`<p>${format.advice}</p>
    <pre tabindex="0"><code id="snippet">${renderCode(snippet)}</code></pre>
    ${format.usesFolder ? renderFolder(output) : nothing}
    <div class="copy">
      <p class="row">
        ${renderCopyButton(output)}
        ${plugin ? html`<a class="button" href="../${plugin}" download>Download the plugin</a>` : nothing}
        <span id="size" class="note">${describeSize(design, snippet)}</span>
      </p>
      <div id="flags" aria-live="polite">
        <div id="folder-about">${renderDoubt(output)}</div>
        ${renderProblems(problems)}
        <p class="problem" id="warning">${format.warn?.(design)}</p>
      </div>
    </div>`;
}
