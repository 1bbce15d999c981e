import { define } from '../../shell/define.js';
import { TheRunner } from './element.js';

define(TheRunner);

export { TheRunner };

declare global {
  interface HTMLElementTagNameMap {
    'the-runner': TheRunner;
  }
}
