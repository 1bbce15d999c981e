// What WordPress and includes/block.php put on the editor's window.

export const { wp } = window;
export const { games, languages, script, siteLang } = window.arcadeElementsEditor;
export const { createElement: h } = wp.element;

export const __ = (text) => wp.i18n.__(text, 'arcade-elements');
