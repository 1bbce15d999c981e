// What WordPress and includes/block.php put on the editor's window.

export const { wp } = window;
export const {
  games,
  languages,
  script,
  board: boardScript,
  campaign: campaignScript,
  picker: pickerScript,
  siteLang,
} = window.arcadeElementsEditor;
/** The catalog lists the picker among the games. */
export const PICKER = 'arcade-picker';
export const { createElement: h } = wp.element;

/** WordPress's tools find a text only in a call that names it and the domain. */
export const { __ } = wp.i18n;

/** For a text from the catalog, which the build lists for those tools. */
export const translate = (text) => __(text, 'arcade-elements');
