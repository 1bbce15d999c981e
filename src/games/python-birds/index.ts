import { define } from '../../shell/define.js';
import { PythonBirds } from './element.js';

define(PythonBirds);

export { PythonBirds };

declare global {
  interface HTMLElementTagNameMap {
    'python-birds': PythonBirds;
  }
}
