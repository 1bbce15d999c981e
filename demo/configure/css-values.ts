// What is typed for an `--arcade-*` property never reaches a snippet as it is: it is read, and written afresh.
import { toNumber } from '../../src/engine/settings.js';
import type { PropertyInfo } from '../shared/games.js';

type Syntax = Pick<PropertyInfo, 'syntax'>;

const GENERIC_FONT =
  /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-(serif|sans-serif|monospace|rounded))$/i;
/** None of these characters can end a string, a rule or a tag. */
const FONT_NAME = /^[\p{L}\p{M}\p{N} _.+-]+$/u;
let context: CanvasRenderingContext2D | undefined;

/** A canvas ignores a colour that it cannot read, and gives any other back in a standard form. */
function readInCanvas(text: string): string | undefined {
  const canvas = (context ??= document.createElement('canvas').getContext('2d')!);
  const [onBlack, onWhite] = ['#000', '#fff'].map((previous) => {
    canvas.fillStyle = previous;
    canvas.fillStyle = text;
    return canvas.fillStyle as string;
  });
  return onBlack === onWhite ? onBlack : undefined;
}

function readLength(text: string): string | undefined {
  const [, amount = '', unit = 'px'] = /^([\d.,]+)\s*(px|r?em)?$/.exec(text.toLowerCase()) ?? [];
  const number = toNumber(amount);
  return number >= 0 ? `${number}${unit}` : undefined;
}

function readFonts(text: string): string | undefined {
  const names = text
    .split(',')
    .map((name) => name.replace(/^[\s'"‘“]+|[\s'"’”;]+$/g, ''))
    .filter(Boolean);
  if (!names.every((name) => FONT_NAME.test(name))) return undefined;
  return names.map((name) => (GENERIC_FONT.test(name) ? name.toLowerCase() : `'${name}'`)).join(', ');
}

/** Gives '' for a blank, and `undefined` for what the property does not take. The server has its own `readColor`. */
export function toCssValue({ syntax }: Syntax, typed: string, readColor = readInCanvas): string | undefined {
  const text = typed.trim();
  if (!text) return '';
  if (syntax === '<color>') return readColor(text.replace(/^[\da-f]{3,8}$/i, '#$&'));
  return syntax === '<length>' ? readLength(text) : readFonts(text);
}

export function describeSyntax({ syntax }: Syntax): string {
  if (syntax === '<color>') return 'a colour, such as #ff6600 or tomato';
  return syntax === '<length>' ? 'a length, such as 8px' : 'font names, such as Georgia, serif';
}
