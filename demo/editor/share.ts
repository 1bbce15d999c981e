// The ways to take a level away.
import { html, type TemplateResult } from 'lit';
import { shareCode, type Level } from '../../src/games/python-birds/rules/level.js';

interface Format {
  name: string;
  advice: string;
  write(level: Level): string;
}

/** JSON with a line for each field and each actor. */
function writeJson(level: Level): string {
  const flat = (actor: unknown[]): string => `[${actor.map((item) => JSON.stringify(item)).join(', ')}]`;
  const fields = Object.entries(level).map(([name, value]) => {
    const lines = Array.isArray(value) && value.length && value.map((actor) => `    ${flat(actor)}`).join(',\n');
    return `  "${name}": ${lines ? `[\n${lines}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}

export const FORMATS: Format[] = [
  {
    name: 'Link',
    advice:
      'Whoever opens it can play the level and change a copy. The whole level is in the link, and no server keeps it.',
    write: (level) => new URL(`#level=${shareCode(level)}`, location.origin + location.pathname).href,
  },
  {
    name: 'HTML',
    advice: 'Paste it where the game goes. To publish, put python-birds.js on your own site and name that copy.',
    write: (level) =>
      `<script src="${new URL('../cdn/python-birds.js', location.href)}" defer></script>\n` +
      `<python-birds level="${shareCode(level)}"></python-birds>`,
  },
  {
    name: 'WordPress',
    advice: 'Install the Arcade Elements plugin, then paste this into a Shortcode block.',
    write: (level) => `[arcade-elements game="python-birds" level="${shareCode(level)}"]`,
  },
  {
    name: 'JSON',
    advice: 'Save it beside your page, and name the file in the level-src attribute.',
    write: writeJson,
  },
];

/** The share code in this page's address, if it was opened by a shared link. */
export function codeInLink(): string | undefined {
  // A link at the end of a sentence often takes the full stop or a bracket along.
  return new URLSearchParams(location.hash.slice(1)).get('level')?.replace(/[\s.,!?)]+$/, '');
}

function download(level: Level): void {
  const stem =
    level.name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'level';
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(writeJson(level))}`;
  Object.assign(document.createElement('a'), { href, download: `${stem}.json` }).click();
}

export function renderShare(level: Level | undefined, shown: Format, show: (format: Format) => void): TemplateResult {
  return html`<section class="card share">
    <h2>Take it with you</h2>
    <div class="row" role="radiogroup" aria-label="Form">
      ${FORMATS.map(
        (format) => html`<label class="button">
          <input type="radio" name="format" .checked=${format === shown} @change=${() => show(format)} />${format.name}
        </label>`,
      )}
    </div>
    <pre tabindex="0"><code id="snippet">${level ? shown.write(level) : 'The level is not playable yet.'}</code></pre>
    <p class="note">${shown.advice}</p>
    <p class="row">
      <button class="button primary" data-copy="snippet" ?disabled=${!level}>Copy</button>
      <button class="button" ?disabled=${!level} @click=${() => download(level!)}>Download the JSON</button>
    </p>
  </section>`;
}
