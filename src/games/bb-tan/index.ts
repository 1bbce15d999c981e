import { define } from '../../kit.js';
import { BbTan } from './element.js';

define('bb-tan', BbTan);

export { BbTan };

declare global {
  interface HTMLElementTagNameMap {
    'bb-tan': BbTan;
  }
}
