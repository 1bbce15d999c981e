import { escapeHtml, indent } from '../../shared/text.js';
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

/** A line break is written as a reference, so that indenting a snippet changes no value. */
export function writeAttribute([name, value]: Attribute): string {
  return value === true ? name : `${name}="${escapeHtml(value).replaceAll('\n', '&#10;')}"`;
}

/** The game's tag, as HTML and Vue's templates read it. */
export function writeHtmlElement(design: Design): string {
  const attributes = attributesOf(design).map(writeAttribute);
  const lines = declarationsOf(design).map(([property, value]) => `${property}: ${value};`);
  const style = lines.length > 1 ? `\n${indent(lines.join('\n'))}\n` : lines[0];
  return writeElement(design.game.tag, style ? [...attributes, `style="${style}"`] : attributes);
}

/** The imports that define the tag and add its language. */
export function writeImports({ game, typed }: Design): string {
  const modules = typed.lang && typed.lang !== 'en' ? [game.tag, `lang/${typed.lang}`] : [game.tag];
  return modules.map((module) => `import 'arcade-elements/${module}';`).join('\n');
}

export function hasInlinePicture(design: Design): boolean {
  return attributesOf(design).some(([name, value]) => name.endsWith('-src') && /^data:/i.test(String(value)));
}
