import { scriptsBeside, type Suffixes } from '../loader/scripts.js';
import type { ArcadePicker } from './element.js';

/** Has the picker fetch games from beside its script. The names of those files differ in the WordPress plugin. */
export function fetchGamesBeside(languages: Suffixes): void {
  const picker = customElements.get('arcade-picker') as typeof ArcadePicker;
  picker.load ??= scriptsBeside('arcade-picker', languages);
}
