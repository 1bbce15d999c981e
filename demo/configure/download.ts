// The design as a folder that works when it is opened or uploaded: a page, its scripts and the chosen files.
import { strToU8, zipSync } from 'fflate';
import { escapeHtml, indent } from '../shared/text.js';
import { filesOf, gamesOf, titleOf, type Design } from './design.js';
import { writeNotes } from './page-notes.js';
import { HTML_FORMAT, scriptFilesOf } from './snippets/formats.js';

function writePage(design: Design): string {
  const title = escapeHtml(titleOf(design));
  return `<!doctype html>
<html lang="${escapeHtml(design.typed.lang || 'en')}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    ${writeNotes(design)}
    <title>${title}</title>
    <link rel="icon" href="data:," />
    <style>
      :root { color-scheme: ${design.darkPage ? 'dark' : 'light'}; }
      body { margin: 5vh 8px; }
    </style>
  </head>
  <body>
${indent(indent(HTML_FORMAT.write({ ...design, folder: '' })))}
  </body>
</html>
`;
}

/** The scripts that an arcade fetches from beside its own. */
function pickedScriptsOf(design: Design): string[] {
  const { lang } = design.typed;
  return gamesOf(design).map((tag) => (lang !== 'en' && design.game.scripts[lang] ? `${tag}.${lang}.js` : `${tag}.js`));
}

async function fetchBytes(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave HTTP ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The folder's files by name. `scripts` is the address that the game's script is fetched from. */
export async function folderOf(design: Design, scripts: string): Promise<Record<string, Uint8Array>> {
  const folder: Record<string, Uint8Array> = {};
  for (const script of [...scriptFilesOf(design), ...pickedScriptsOf(design)])
    folder[script] = await fetchBytes(scripts + script);
  const files: Design['files'] = {};
  for (const [field, file] of filesOf(design)) {
    const name = `${field.replace(/-(src|sound)$/, '')}.${file.extension}`;
    folder[name] = await fetchBytes(file.url);
    files[field] = { ...file, url: name };
  }
  return { 'index.html': strToU8(writePage({ ...design, files })), ...folder };
}

export async function downloadFolder(design: Design, scripts: string): Promise<void> {
  const { tag } = design.game;
  const archive = zipSync({ [tag]: await folderOf(design, scripts) }) as Uint8Array<ArrayBuffer>;
  // The address is never revoked, since a phone asks before it saves, and reads it only then.
  const href = URL.createObjectURL(new Blob([archive], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: `${tag}.zip` }).click();
}
