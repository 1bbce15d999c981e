import { define } from '../../shell/define.js';
import { BbTan } from './element.js';

define(BbTan);

export { BbTan };

declare global {
  interface HTMLElementTagNameMap {
    'bb-tan': BbTan;
  }
}
