import { placeholderCss, sizeOf } from '../../shared/games.js';
import { escapeHtml, indent } from '../../shared/text.js';
import { attributesOf, declarationsOf, scriptOf, urlOf, type Attribute, type Design } from '../design.js';
import {
  hasInlinePicture,
  writeAttribute,
  writeElement,
  writeHtmlElement,
  writeImports,
  type Format,
} from './markup.js';

/** Many servers refuse a longer address. */
const MAX_URL_LENGTH = 8000;
const PACKAGE_ADVICE = 'The package is not on npm yet: install it from its git URL, or from the tarball of npm pack.';

/** The game, its attributes and its CSS properties as one list, which is how embed.html and the shortcode take them. */
function parametersOf(design: Design): [string, string][] {
  const all: Attribute[] = [['game', design.game.tag], ...attributesOf(design), ...declarationsOf(design)];
  return all.map(([name, value]) => [name, String(value)]);
}

const html: Format = {
  name: 'HTML',
  advice: 'Paste it where the game goes. The style keeps the game’s room, so that the page does not shift.',
  usesFolder: true,
  write: (design) =>
    [
      `<style>\n${indent(placeholderCss(design.game))}\n</style>`,
      `<script src="${escapeHtml(urlOf(design, scriptOf(design).file))}" defer></script>`,
      writeHtmlElement(design),
    ].join('\n'),
};

function embedUrl(design: Design): string {
  return urlOf(design, `embed.html?${new URLSearchParams(parametersOf(design))}`);
}

const iframe: Format = {
  name: 'iframe',
  advice: 'For a site that allows no script. A relative picture URL starts from the folder below, not from your page.',
  usesFolder: true,
  write(design) {
    const { game, typed } = design;
    const attributes: Attribute[] = [
      ['src', embedUrl(design)],
      ['title', typed.heading?.trim() || game.title],
      ['allow', 'fullscreen; gamepad'],
      ['style', `${sizeOf(game).join(' ')} border: 0;`],
    ];
    return writeElement('iframe', attributes.map(writeAttribute));
  },
  warn(design) {
    if (embedUrl(design).length > MAX_URL_LENGTH) {
      return 'This address is too long for many servers. Upload large pictures or levels, and give their URLs.';
    }
    if (attributesOf(design).some(([name]) => name === 'name' || name === 'required')) {
      return 'A game in an iframe is no part of your form, so name and required do nothing here.';
    }
    return undefined;
  },
};

/** JSX reads entities in a quoted value and has no escapes there, so all but plain text is a JavaScript string. */
function writeProp([name, value]: Attribute): string {
  if (value === true) return name;
  return /["&<>\\\n]/.test(value) ? `${name}={${JSON.stringify(value)}}` : `${name}="${value}"`;
}

const react: Format = {
  name: 'React',
  advice: `For React 18 and 19. ${PACKAGE_ADVICE}`,
  write(design) {
    const props = attributesOf(design).map(writeProp);
    const style = declarationsOf(design).map(([property, value]) => `'${property}': ${JSON.stringify(value)},`);
    if (style.length) props.push(`style={{\n${indent(style.join('\n'))}\n}}`);
    const body = `return (\n${indent(writeElement(design.game.tag, props))}\n);`;
    return `${writeImports(design)}\n\nexport default function Game() {\n${indent(body)}\n}`;
  },
};

const vue: Format = {
  name: 'Vue',
  advice: `For Vue 3. ${PACKAGE_ADVICE}`,
  write: (design) =>
    [
      `<script setup>\n${writeImports(design)}`,
      `// In the Vue plugin's template.compilerOptions:`,
      `// isCustomElement: (tag) => tag === '${design.game.tag}'\n</script>\n`,
      `<template>\n${indent(writeHtmlElement(design))}\n</template>`,
    ].join('\n'),
};

/** WordPress ends a shortcode at any `]`, and reads backslashes as escapes. */
function escapeShortcode(text: string): string {
  return escapeHtml(text).replace(/[[\]\\\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const wordpress: Format = {
  name: 'WordPress',
  plugin: 'arcade-elements-wordpress.zip',
  advice: 'Install the plugin, then paste this into a Shortcode block. The plugin brings the script.',
  write(design) {
    const parameters = parametersOf(design).map(([name, value]) => `${name}="${escapeShortcode(value)}"`);
    return `[arcade-elements ${parameters.join(' ')}]`;
  },
  warn: (design) =>
    hasInlinePicture(design) ? 'Add your pictures to the Media Library, and give their URLs here.' : undefined,
};

export const FORMATS = [html, iframe, react, vue, wordpress];
