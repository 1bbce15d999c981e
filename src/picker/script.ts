// The script `arcade-picker.js`. The build ends it with a call of `fetchGamesBeside`, and with the languages.
import { define } from '../ui/define.js';
import { ArcadePicker } from './element.js';

define('arcade-picker', ArcadePicker);
