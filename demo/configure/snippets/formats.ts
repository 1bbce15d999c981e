import { frameSizeOf, placeholderCss } from '../../../scripts/build/placeholder.js';
import { hasGhost } from '../../shared/games.js';
import { indent } from '../../shared/text.js';
import { urlIn } from '../address.js';
import { boardOf, boardScriptOf } from '../board.js';
import {
  attributesOf,
  declarationsOf,
  filesOf,
  scriptOf,
  themeOf,
  titleOf,
  type Attribute,
  type Design,
} from '../design.js';
import {
  asciiHtml,
  asciiScript,
  elementsOf,
  writeAttribute,
  writeElement,
  writeHtmlElement,
  writeImports,
  type Format,
} from './markup.js';

/** Firefox refuses a longer address. */
const MAX_URL_LENGTH = 2 ** 20;
const PACKAGE_ADVICE = 'The package is not on npm yet: install it from its git URL, or from the tarball of npm pack.';

/** The game, its attributes and its CSS properties as one list, which is how embed.html and the shortcode take them. */
function parametersOf(design: Design): [string, string][] {
  const all: Attribute[] = [['game', design.game.tag], ...attributesOf(design), ...declarationsOf(design)];
  const board = boardOf(design);
  if (board !== undefined) all.push(['leaderboard', board || 'device']);
  // WordPress skips an empty setting, such as a `share` with no address.
  return all.map(([name, value]) => [name, String(value || true)]);
}

/** A leaderboard's script comes first, so that it is listening before the game can be started. */
export function scriptFilesOf(design: Design): string[] {
  return [...(boardOf(design) === undefined ? [] : [boardScriptOf(design)]), scriptOf(design).file];
}

export const HTML_FORMAT: Format = {
  name: 'HTML',
  advice: 'Paste it where the game goes. The style keeps the game’s room, so that the page does not shift.',
  usesFolder: true,
  write: (design) =>
    [
      `<style>\n${indent(placeholderCss(design.game.tag, design.game))}\n</style>`,
      ...scriptFilesOf(design).map((file) => `<script src="${asciiHtml(urlIn(design.folder, file))}" defer></script>`),
      writeHtmlElement(design),
    ].join('\n'),
};

/** A frame that names none takes the visitor's, and is opaque where that is not the page's. */
const schemeOf = ({ darkPage }: Design): string => (darkPage ? 'dark' : 'light');

/** The settings follow the `#`, which no server is sent: most refuse an address as long as a picture makes it. */
function embedUrl(design: Design): string {
  const [[, tag], ...settings] = parametersOf(design);
  settings.push(['color-scheme', schemeOf(design)]);
  return urlIn(design.folder, `embed.html?game=${tag}#${new URLSearchParams(settings)}`);
}

function doubtAboutSharing({ game, typed: { share } }: Design): string | undefined {
  if (!share) return undefined;
  if (!/^https?:\/\//i.test(share)) {
    return 'A game in an iframe cannot see your page’s address. Give Share the whole address, from https://.';
  }
  return hasGhost(game)
    ? 'A shared link leads to your page, but its challenge cannot reach a game in an iframe.'
    : undefined;
}

const iframe: Format = {
  name: 'iframe',
  advice: 'For a site that allows no script. A relative picture URL starts from the folder below, not from your page.',
  usesFolder: true,
  write(design) {
    const allowed = [
      'fullscreen',
      'gamepad',
      ...(design.typed.kiosk ? ['screen-wake-lock'] : ['web-share', 'clipboard-write']),
    ];
    const attributes: Attribute[] = [
      ['src', embedUrl(design)],
      ['title', titleOf(design)],
      ['allow', allowed.join('; ')],
      ['style', `${frameSizeOf(design.game).join(' ')} border: 0; color-scheme: ${schemeOf(design)};`],
    ];
    return writeElement('iframe', attributes.map(writeAttribute));
  },
  warn(design) {
    if (embedUrl(design).length > MAX_URL_LENGTH) {
      return 'This address is too long for some browsers. Upload the largest files to your site, and give their addresses.';
    }
    if (attributesOf(design).some(([name]) => name === 'name' || name === 'required')) {
      return 'A game in an iframe is no part of your form, so name and required do nothing here.';
    }
    if (themeOf(design) === 'mono' && !design.darkPage) {
      return 'A game in an iframe cannot see your page’s text colour. If your page is dark, press Dark page.';
    }
    return doubtAboutSharing(design);
  },
};

/** JSX reads entities in a quoted value and has no escapes there, so all but plain text is a JavaScript string. */
function writeProp([name, value]: Attribute): string {
  if (value === true) return name;
  return /["&<>\\]|[^ -~]/.test(value) ? `${name}={${asciiScript(value)}}` : `${name}="${value}"`;
}

const react: Format = {
  name: 'React',
  advice: `For React 18 and 19. ${PACKAGE_ADVICE}`,
  write(design) {
    const style = declarationsOf(design).map(([property, value]) => `'${property}': ${asciiScript(value)},`);
    const styled = style.length ? [`style={{\n${indent(style.join('\n'))}\n}}`] : [];
    const tags = elementsOf(design).map(([tag, props]) => writeElement(tag, [...props.map(writeProp), ...styled]));
    const markup = tags.length > 1 ? `<>\n${indent(tags.join('\n'))}\n</>` : tags[0];
    const body = `return (\n${indent(markup)}\n);`;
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
      `// isCustomElement: (tag) => ${elementsOf(design)
        .map(([tag]) => `tag === '${tag}'`)
        .join(' || ')}\n</script>\n`,
      `<template>\n${indent(writeHtmlElement(design))}\n</template>`,
    ].join('\n'),
};

/** WordPress ends a shortcode at any `]`, and reads backslashes as escapes. */
function escapeShortcode(text: string): string {
  return asciiHtml(text).replace(/[[\]\\]/g, (character) => `&#${character.charCodeAt(0)};`);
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
    filesOf(design).length
      ? 'WordPress may drop chosen files. Add them to the Media Library, and type their addresses in their place.'
      : undefined,
};

export const FORMATS = [HTML_FORMAT, iframe, react, vue, wordpress];
