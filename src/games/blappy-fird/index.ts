import { define } from '../../kit.js';
import { BlappyFird } from './element.js';

define('blappy-fird', BlappyFird);

export { BlappyFird };

declare global {
  interface HTMLElementTagNameMap {
    'blappy-fird': BlappyFird;
  }
}
