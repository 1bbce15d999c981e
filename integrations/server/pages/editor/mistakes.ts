// Puts the server's mistakes by the inputs that can mend them.
import { toAttributeName } from '../../../../src/ui/attributes.js';
import type { Mistake } from '../../src/schema/mistakes.js';
import { inputId } from './inputs.js';

function inputOf(field: string): string {
  const [top, name] = field.split('.');
  if (top === 'look' || top === 'settings') return toAttributeName(name);
  // An item of a list has no input of its own.
  return inputId(field.replace(/^(origins|fields\.\d+\.options)\..*/, '$1'));
}

/** Beside its input, a message needs no name for its field. */
function wordsOf({ field, message }: Mistake): string {
  if (!message.startsWith(`${field} `))
    return message.replace(/^settings: \w+ (?=takes|is)/, 'This ').replace(/^settings: /, '');
  return `This${message.slice(field.length)}`
    .replace('not after opens', 'not after the first day')
    .replace('an origin such', 'a site such');
}

/** By the id of the input. */
export function byInput(mistakes: Mistake[]): Map<string, string> {
  return new Map(mistakes.map((mistake) => [inputOf(mistake.field), wordsOf(mistake)]));
}

/** Opens the group of the first input that has a problem, and goes to it. It says whether there is such an input. */
export function showFirst(inputs: string[]): boolean {
  const first = document.querySelector(inputs.map((id) => `#${CSS.escape(id)}-about`).join())?.closest('.field');
  first?.closest('details')?.setAttribute('open', '');
  first?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  return !!first;
}
