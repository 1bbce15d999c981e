import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { minHeightOf, paddingOf, placeholderCss, widthOf, type Shape } from '../../scripts/build/placeholder.js';
import { ROOT } from '../../scripts/games.js';
import type { GameInfo } from '../shared/games.js';
import { highlight } from '../shared/highlight.js';
import { escapeHtml, indent } from '../shared/text.js';
import { BRANDS, type Brand } from './brands.js';
import { recordTune } from './tunes.js';

const DEMO = join(ROOT, 'demo');

const picturesOf = ({ folder }: Brand): string[] => readdirSync(join(DEMO, 'brands', folder));
const inAscii = (html: string): string => html.replace(/[^\0-~]/gu, (letter) => `&#${letter.codePointAt(0)};`);

function pairs(name: string, entries: string[][]): string {
  return `${name}="\n${indent(entries.map(([key, value]) => `${key}: ${value};`).join('\n'))}\n"`;
}

function shapeOf({ minHeight = 0 }: Brand, game: GameInfo): Shape {
  return { aspect: game.aspect, minHeight: Math.max(minHeight, game.minHeight) };
}

function styleOf(brand: Brand, game: GameInfo): string {
  const { tag, colors, font, radius } = brand;
  const properties = Object.entries({ font, radius, ...colors }).map(([name, value]) => `--arcade-${name}: ${value};`);
  if (brand.minHeight) properties.push(minHeightOf(shapeOf(brand, game)));
  return `${tag} {\n${indent(properties.join('\n'))}\n}\n${placeholderCss(tag, game)}`;
}

function pictureAttributes({ folder, frames }: Brand, file: string): string {
  const name = basename(file, '.svg');
  const source = `${name}-src="${folder}/${file}"`;
  return name in frames ? `${source} ${name}-frames="${frames[name]}"` : source;
}

function elementOf(brand: Brand): string {
  const { tag, name, folder, strings, tunes } = brand;
  const sounds = Object.keys(tunes).map((sound) => [sound, `${folder}/${sound}.wav`]);
  const attributes = [
    `heading="${name}" save-key="${folder}"`,
    'theme="day" expand="phone" share',
    ...picturesOf(brand).map((file) => pictureAttributes(brand, file)),
    pairs('sounds', sounds),
    pairs('strings', Object.entries(strings)),
  ];
  return inAscii(`<${tag}\n${indent(attributes.join('\n'))}\n></${tag}>`);
}

/** The game waits in a template, in a box of its size, until brands.ts finds it near the screen. */
function section(brand: Brand, game: GameInfo): string {
  const { folder, tag, name, story, colors, font, radius } = brand;
  const markup = `${elementOf(brand)}\n<style>\n${indent(styleOf(brand, game))}\n</style>`;
  const snippet = `<script src="${tag}.js" defer></script>\n${markup}`;
  const shape = shapeOf(brand, game);
  const look = `--paper: ${colors.panel}; --print: ${colors.text}; --face: ${font}; --corner: ${radius}`;
  return `<section class="business" id="${folder}" style="${look}">
    <div class="wrap">
      <header>
        <h2>${escapeHtml(name)}</h2>
        <p>${escapeHtml(story)} Underneath, it is <a href="../configure/?game=${tag}">${game.title}</a>.</p>
      </header>
      <div class="stand" data-script="../cdn/${tag}.js" style="${widthOf(shape).join(' ')} background: ${colors.sky}">
        <div style="${paddingOf(shape)}"></div>
        <template>${markup}</template>
      </div>
      <div class="recipe">
        <pre tabindex="0"><code id="${folder}-code">${highlight(snippet)}</code></pre>
        <button class="button" data-copy="${folder}-code">Copy<span class="spoken"> the code of ${name}</span></button>
      </div>
    </div>
  </section>`;
}

function link({ folder, trade, colors }: Brand): string {
  const look = `color: ${colors['accent-text']}; background-color: ${colors.accent}`;
  return `<a class="button" href="#${folder}" style="${look}">${trade}</a>`;
}

export function brandFragments(games: GameInfo[]): Record<string, () => string> {
  const gameOf = ({ tag }: Brand): GameInfo => games.find((game) => game.tag === tag)!;
  return {
    brandLinks: () => BRANDS.map(link).join(''),
    brandSections: () => BRANDS.map((brand) => section(brand, gameOf(brand))).join(''),
  };
}

/** Each brand's pictures and sounds, by path on the site. */
export function brandFiles(): Record<string, Buffer> {
  const files: Record<string, Buffer> = {};
  for (const brand of BRANDS) {
    const folder = `brands/${brand.folder}`;
    for (const file of picturesOf(brand)) files[`${folder}/${file}`] = readFileSync(join(DEMO, folder, file));
    for (const [sound, notes] of Object.entries(brand.tunes)) {
      files[`${folder}/${sound}.wav`] = recordTune(brand.instrument, notes);
    }
  }
  return files;
}
