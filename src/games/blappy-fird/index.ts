import { define } from '../../shell/define.js';
import { BlappyFird } from './element.js';

define(BlappyFird);

export { BlappyFird };

declare global {
  interface HTMLElementTagNameMap {
    'blappy-fird': BlappyFird;
  }
}
