import { define } from '../../kit.js';
import { TheRunner } from './element.js';

define('the-runner', TheRunner);

export { TheRunner };

declare global {
  interface HTMLElementTagNameMap {
    'the-runner': TheRunner;
  }
}
