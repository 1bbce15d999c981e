import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { zip } from '../../scripts/build/zip.ts';
import { ROOT } from '../../scripts/games.js';
import { highlight } from '../shared/highlight.ts';
import { readBuilt } from './catalog.js';

/** By folder of demo/ready. */
const PAGES = {
  'not-found': {
    title: 'A 404 page',
    summary: 'Gives a lost visitor the way home, and a planet to run round.',
    install: 'Put both files in your site’s root. Most static hosts show 404.html by themselves.',
    entry: '404.html',
    script: 'earth-chase.js',
    poster: '404',
  },
  offline: {
    title: 'An offline page',
    summary: 'A small service worker shows a game in place of the browser’s error.',
    install:
      'Put the files in your site’s root, open try-offline.html to try it, and add the line at the top of register-offline.js to your own pages.',
    entry: 'index.html',
    // These files go into a site's root, which has an index.html of its own.
    entryInDownload: 'try-offline.html',
    script: 'the-runner.js',
    poster: 'No signal',
  },
  loading: {
    title: 'A game while you wait',
    summary: 'A dialog with a progress bar. The next wait picks up the same game.',
    install: 'Replace makeReport() with your own work.',
    entry: 'index.html',
    script: 'bb-tan.js',
    poster: 'Loading',
  },
  campaign: {
    title: 'A branded campaign',
    summary: 'Its own pictures, colours, words and coupon. It stores nothing before consent.',
    install: 'Replace the four pictures, the colours in campaign.css and the texts in index.html.',
    entry: 'index.html',
    script: 'blappy-fird.js',
    poster: '10% off',
  },
};

/** A page's own files, as text by name. */
function sourcesOf(name) {
  const folder = join(ROOT, 'demo/ready', name);
  return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

/** A page's own files under the names that they have in its download. */
function downloadOf(name) {
  const { entry, entryInDownload = entry } = PAGES[name];
  const files = Object.entries(sourcesOf(name));
  return Object.fromEntries(files.map(([file, text]) => [file === entry ? entryInDownload : file, text]));
}

/** The 404 page is written for a site's root, and the demo may lie under any path. */
function withoutRootPaths(text) {
  return text.replaceAll('<script src="/', '<script src="').replaceAll('href="/"', 'href="../../"');
}

/** Each page beside its script, to try and as an archive, by path on the site. */
export function readyFiles() {
  return Object.fromEntries(
    Object.entries(PAGES).flatMap(([name, { script }]) => {
      const sources = sourcesOf(name);
      return [
        ...Object.entries(sources).map(([file, text]) => [`ready/${name}/${file}`, withoutRootPaths(text)]),
        [`ready/${name}/${script}`, readBuilt(script)],
        [`ready/${name}.zip`, zip(name, { ...downloadOf(name), [script]: readBuilt(script) })],
      ];
    }),
  );
}

function poster(name) {
  return `<div class="poster ${name}" aria-hidden="true"><b>${PAGES[name].poster}</b></div>`;
}

function listing(name, file, text) {
  const id = `${name}-${file.replace('.', '-')}`;
  return `<details>
    <summary><code>${file}</code></summary>
    <pre tabindex="0"><code id="${id}">${highlight(text)}</code></pre>
    <button class="button" data-copy="${id}">Copy ${file}</button>
  </details>`;
}

function card([name, { title, summary, entry }], root) {
  return `<li class="card">
    ${poster(name)}
    <h3><a href="${root}ready/${name}/${entry}">${title}</a></h3>
    <p>${summary}</p>
  </li>`;
}

function section([name, { title, summary, install, entry }]) {
  const code = Object.entries(downloadOf(name)).filter(([file]) => extname(file) !== '.svg');
  return `<section class="card ready-page" id="${name}">
    ${poster(name)}
    <div>
      <h2>${title}</h2>
      <p>${summary} ${install}</p>
      <p class="row">
        <a class="button primary" href="${name}/${entry}">Try it<span class="spoken">: ${title}</span></a>
        <a class="button" href="${name}.zip" download>Download ${name}.zip</a>
      </p>
      ${code.map(([file, text]) => listing(name, file, text)).join('')}
    </div>
  </section>`;
}

export const readyFragments = {
  readyCards: ({ root }) =>
    Object.entries(PAGES)
      .map((page) => card(page, root))
      .join(''),
  readySections: () => Object.entries(PAGES).map(section).join(''),
};
