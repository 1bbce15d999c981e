import { define } from '../../kit.js';
import { PythonBirds } from './element.js';

define('python-birds', PythonBirds);

export { PythonBirds };

declare global {
  interface HTMLElementTagNameMap {
    'python-birds': PythonBirds;
  }
}
