import type { Layout } from '../../input/layout.js';
import type { Text } from '../../ui/text.js';

/** As on an American keyboard, for the keys whose code is not what is printed on them. */
const SIGNS: Record<string, string> = {
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
  shiftleft: '⇧ ←',
  shiftright: '⇧ →',
  backspace: '⌫',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  home: 'Home',
  end: 'End',
  insert: 'Ins',
  delete: 'Del',
  comma: ',',
  period: '.',
  semicolon: ';',
  quote: "'",
  backquote: '`',
  slash: '/',
  backslash: '\\',
  bracketleft: '[',
  bracketright: ']',
  minus: '-',
  equal: '=',
  ro: 'ろ',
  yen: '¥',
  add: '+',
  subtract: '−',
  multiply: '×',
  divide: '/',
  decimal: '.',
};

/** What is printed on a key, by its code in lower case. */
export function keyLabel(text: Text, layout: Pick<Layout, 'signOf'>, code: string): string {
  if (code === 'space' || code === 'enter') return text.get(code);
  const name = code.replace(/^(key|digit|intl|numpad)/, '');
  const sign = layout.signOf(code) ?? SIGNS[name] ?? name.toUpperCase();
  return code.startsWith('numpad') ? `Num ${sign}` : sign;
}
