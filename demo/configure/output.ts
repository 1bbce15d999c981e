import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { highlight } from '../shared/highlight.js';
import { kilobytes } from '../shared/text.js';
import { isFolder, scriptOf, type Design } from './design.js';
import type { Format } from './snippets/markup.js';

/** The scripts that this site serves. A snippet names them at first, so that it works as soon as it is pasted. */
export const OWN_FOLDER = new URL('../cdn/', location.href).href;

function renderFolder({ folder }: Design, setFolder: (folder: string) => void): TemplateResult {
  const type = ({ target }: Event): void => setFolder((target as HTMLInputElement).value);
  return html`<div class="field">
    <label for="folder"><b>The folder with the scripts</b></label>
    <input id="folder" spellcheck="false" aria-describedby="folder-about" .value=${live(folder)} @input=${type} />
    <div id="folder-about">
      <p class="note">
        This site's copy will do for a trial. To publish, <a href="../arcade-elements-cdn.zip" download>download the
        scripts</a>, upload them to your own site and give their folder here.
      </p>
      <p class="problem" aria-live="polite">${isFolder(folder) ? '' : 'This takes a path or an http(s) address.'}</p>
    </div>
  </div>`;
}

function describeSize(design: Design, snippet: string): string {
  const { file, gzippedBytes } = scriptOf(design);
  return `${file} is ${kilobytes(gzippedBytes)} gzipped, and this snippet is ${kilobytes(new Blob([snippet]).size)}.`;
}

/** The snippet in one format, with its size and what else it needs. */
export function renderOutput(design: Design, format: Format, setFolder: (folder: string) => void): TemplateResult {
  const snippet = format.write(design);
  const { plugin } = format;
  // `highlight` escapes all of the text that it is given.
  return html`<pre tabindex="0"><code id="snippet">${unsafeHTML(highlight(snippet))}</code></pre>
    <p class="row">
      <button class="button primary" data-copy="snippet">Copy the code</button>
      ${plugin ? html`<a class="button" href="../${plugin}" download>Download the plugin</a>` : nothing}
      <span id="size">${describeSize(design, snippet)}</span>
    </p>
    <div>
      <p class="problem" id="warning" aria-live="polite">${format.warn?.(design)}</p>
      <p>${format.advice}</p>
    </div>
    ${format.usesFolder ? renderFolder(design, setFolder) : nothing}`;
}
