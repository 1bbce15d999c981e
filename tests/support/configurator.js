// Drives the configurator, and pastes its snippets into blank pages.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { unzipSync } from 'fflate';
import { build } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';
import { ROOT } from '../../scripts/games.js';
import { openDetails } from './demo.js';
import { DESKTOP } from './site.js';

export const fileOf = (name, mimeType, content) => ({ name, mimeType, buffer: Buffer.from(content) });

/** A WAV file with this many samples of one byte. */
export function silence(samples = 800) {
  const header = Buffer.from(
    '524946460000000057415645666d74201000000001000100401f0000401f0000010008006461746100000000',
    'hex',
  );
  header.writeUInt32LE(samples + 36, 4);
  header.writeUInt32LE(samples, 40);
  return Buffer.concat([header, Buffer.alloc(samples, 128)]);
}

/** Drops a file on `target`. `padding` adds that many bytes, without sending them to the page. */
export function drop(target, { name, mimeType, buffer }, padding = 0) {
  return target.evaluate(
    (element, [name, type, base64, padding]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes, new Uint8Array(padding)], name, { type }));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, mimeType, buffer.toString('base64'), padding],
  );
}

/** A folder for one test file's downloads. It is in the checkout, where the site serves them. */
export function useDownloads() {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const downloads = mkdtempSync(join(ROOT, '.cache/downloads-'));
  after(() => rmSync(downloads, { recursive: true }));
  return downloads;
}

export async function openConfigurator(demo, tag, options = DESKTOP) {
  return driveConfigurator(await demo.open(`configure/?game=${tag}`, options), tag);
}

/** For a page that shows the configurator. */
export async function driveConfigurator(page, tag) {
  await page.locator('.settings').waitFor();
  await openDetails(page);
  const field = (name) => page.locator(`:is(input, select, textarea)[id="${name}"]`);
  return {
    page,
    field,
    game: page.locator(`.preview ${tag}`),
    problem: (name) => page.locator(`[id="${name}-about"] .problem:not(:empty)`, { hasText: /./ }),
    async set(values) {
      for (const [name, value] of Object.entries(values)) {
        if (value === true) await field(name).check();
        else if (await field(name).evaluate((control) => 'options' in control)) await field(name).selectOption(value);
        else await field(name).fill(value);
        await field(name).blur();
      }
    },
    async choose(name, file) {
      await field(`${name}-file`).setInputFiles(file);
      await page.getByText('Reading…').waitFor({ state: 'detached' });
    },
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    async chooseGame(title) {
      await page.getByRole('radio', { name: title }).check();
      await openDetails(page);
    },
    /** Waits until a field holds `value`. */
    shows: (name, value) =>
      page.waitForFunction(([name, value]) => document.getElementById(name)?.value === value, [name, value]),
    /** The name and game of each design that is kept, in alphabetical order. */
    async designs() {
      await page.getByRole('button', { name: 'Your designs' }).click();
      const rows = await page.locator('#designs > ul .entry').allInnerTexts();
      await page.keyboard.press('Escape');
      return rows.map((row) => row.replace('\n', ', ').split(' · ')[0]).sort();
    },
    /** Downloads the folder and unpacks it into `into`. It gives the files' paths there. */
    async download(into) {
      const pressed = page.getByRole('button', { name: 'Download the folder' }).click();
      const [download] = await Promise.all([page.waitForEvent('download'), pressed]);
      const files = Object.entries(unzipSync(readFileSync(await download.path()))).filter(
        ([path]) => !path.endsWith('/'),
      );
      for (const [path, bytes] of files) {
        mkdirSync(dirname(join(into, path)), { recursive: true });
        writeFileSync(join(into, path), bytes);
      }
      return files.map(([path]) => path).sort();
    },
    async snippet(format) {
      await page.getByRole('radio', { name: format }).check();
      return page.locator('#snippet').textContent();
    },
  };
}

/** Bundles an app whose `./Game` is `component`. The checkout is the package, so its name finds it. */
async function bundleApp(main, component, loader) {
  const game = {
    name: 'game',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\/Game$/ }, () => ({ path: 'Game', namespace: 'game' }));
      onLoad({ filter: /./, namespace: 'game' }, () => ({ contents: component, loader, resolveDir: ROOT }));
    },
  };
  const { outputFiles } = await build({
    stdin: { contents: `import Game from './Game'; ${main}`, resolveDir: ROOT },
    plugins: [game],
    bundle: true,
    write: false,
    jsx: 'automatic',
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

function bundleReact(snippet) {
  const main = `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(createElement(Game));`;
  return bundleApp(main, snippet, 'jsx');
}

function bundleVue(snippet, tag) {
  const compilerOptions = { isCustomElement: (name) => name === tag };
  const { descriptor } = parse(snippet, { templateParseOptions: compilerOptions });
  const { content } = compileScript(descriptor, {
    id: tag,
    inlineTemplate: true,
    templateOptions: { compilerOptions },
  });
  return bundleApp(`import { createApp } from 'vue'; createApp(Game).mount('main');`, content, 'js');
}

/** The markup that runs a snippet. An app's script is served beside the demo. */
export async function markupOf(demo, format, snippet, tag) {
  const bundle = { React: bundleReact, Vue: bundleVue }[format];
  const script = bundle && demo.site.add(await bundle(snippet, tag), {}, `${format}-${tag}.js`);
  return script ? `<main></main><script src="${script}"></script>` : snippet;
}

export const gameIn = (page, format, tag) => (format === 'iframe' ? page.frameLocator('iframe') : page).locator(tag);

/** A visitor's page. `paste` fills it with nothing but a snippet, in no character set, and gives the game there. */
export async function openVisitor(demo) {
  const page = await demo.open();
  async function paste(format, snippet, tag) {
    const markup = await markupOf(demo, format, snippet, tag);
    await page.goto(demo.site.add(`<!doctype html>${markup}`, { 'content-type': 'text/html' }));
    return gameIn(page, format, tag);
  }
  return { page, paste };
}
