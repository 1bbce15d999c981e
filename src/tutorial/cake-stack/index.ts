import { define } from '../../kit.js';
import { CakeStack } from './element.js';

define('cake-stack', CakeStack);

export { CakeStack };

declare global {
  interface HTMLElementTagNameMap {
    'cake-stack': CakeStack;
  }
}
