import { define } from '../../kit.js';
import { EarthChase } from './element.js';

define('earth-chase', EarthChase);

export { EarthChase };

declare global {
  interface HTMLElementTagNameMap {
    'earth-chase': EarthChase;
  }
}
