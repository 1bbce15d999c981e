import { addLanguage, type Language } from '../shell/languages.js';

const german: Language = { shell: { play: 'Spielen' } };

addLanguage('de', german);

export default german;
