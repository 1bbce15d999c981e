import { define } from '../../shell/define.js';
import { EarthChase } from './element.js';

define(EarthChase);

export { EarthChase };

declare global {
  interface HTMLElementTagNameMap {
    'earth-chase': EarthChase;
  }
}
