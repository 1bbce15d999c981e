// Drives the configurator, and pastes its snippets into blank pages.
import { build } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';
import { ROOT } from '../../scripts/games.js';
import { openDetails } from './demo.js';
import { DESKTOP } from './site.js';

export async function openConfigurator(demo, tag, options = DESKTOP) {
  const page = await demo.open(`configure/?game=${tag}`, options);
  await openDetails(page);
  const field = (name) => page.locator(`[id="${name}"]`);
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

/** Opens a blank page with nothing in it but the snippet, and gives the game there. */
export async function paste(demo, format, snippet, tag) {
  const bundle = { React: bundleReact, Vue: bundleVue }[format];
  const script = bundle && demo.site.add(await bundle(snippet, tag), {}, `${format}-${tag}.js`);
  const body = script ? `<main></main><script src="${script}"></script>` : snippet;
  const page = await demo.open(demo.site.add(`<!doctype html><meta charset="utf-8">${body}`));
  return format === 'iframe' ? page.frameLocator('iframe').locator(tag) : page.locator(tag);
}
