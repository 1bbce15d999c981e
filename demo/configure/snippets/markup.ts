import { escapeHtml, indent } from '../../shared/text.js';
import { BOARD_TAG, boardAttributesOf, boardOf, gameIdOf } from '../board.js';
import { attributesOf, declarationsOf, type Attribute, type Design } from '../design.js';

const MAX_LINE_LENGTH = 72;

/** A way to put a game on a page. */
export interface Format {
  name: string;
  write(design: Design): string;
  /** What else the site needs. */
  advice: string;
  /** Whether the snippet names the folder of the built scripts. */
  usesFolder?: boolean;
  /** The plugin that the snippet needs, by its path on this site. */
  plugin?: string;
  /** Why this design may not work in this format, if there is a reason. */
  warn?(design: Design): string | undefined;
}

/** An element on one line where that is short, and otherwise with a line for each of its written attributes. */
export function writeElement(tag: string, attributes: string[]): string {
  const line = `<${[tag, ...attributes].join(' ')}></${tag}>`;
  const fits = line.length <= MAX_LINE_LENGTH && !line.includes('\n');
  return fits ? line : `<${tag}\n${indent(attributes.join('\n'))}\n></${tag}>`;
}

/**
 * Text for a quoted attribute. It is ASCII, since a page may be in any character set or name none, and one line, so
 * that indenting a snippet changes no value.
 */
export function asciiHtml(text: string): string {
  return escapeHtml(text).replace(/[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** A JavaScript string in ASCII. */
export function asciiScript(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function writeAttribute([name, value]: Attribute): string {
  return value === true ? name : `${name}="${asciiHtml(value)}"`;
}

/** The game's tag and attributes, and then its leaderboard's if it has one. */
export function elementsOf(design: Design): [tag: string, attributes: Attribute[]][] {
  const attributes = attributesOf(design);
  if (boardOf(design) === undefined) return [[design.game.tag, attributes]];
  return [
    [design.game.tag, [['id', gameIdOf(design)], ...attributes]],
    [BOARD_TAG, boardAttributesOf(design, attributes)],
  ];
}

/** The design's tags, as HTML and Vue's templates read them. */
export function writeHtmlElement(design: Design): string {
  const lines = declarationsOf(design).map(([property, value]) => asciiHtml(`${property}: ${value};`));
  const style = lines.length > 1 ? `\n${indent(lines.join('\n'))}\n` : lines[0];
  const styled = style ? [`style="${style}"`] : [];
  return elementsOf(design)
    .map(([tag, attributes]) => writeElement(tag, [...attributes.map(writeAttribute), ...styled]))
    .join('\n');
}

/** The imports that define the tags and add their language. */
export function writeImports(design: Design): string {
  const { lang } = design.typed;
  const modules = [...elementsOf(design).map(([tag]) => tag), ...(lang && lang !== 'en' ? [`lang/${lang}`] : [])];
  return modules.map((module) => `import 'arcade-elements/${module}';`).join('\n');
}
