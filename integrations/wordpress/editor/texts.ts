// The English of the labels that follow from the catalog. The build lists them for translators.

const LABELS: Record<string, string> = {
  lang: 'Language',
  'level-src': 'Level file',
  'prize-text': 'Message for winners',
  'prize-code': 'Code for winners',
};

const HELP: Record<string, string> = {
  goal: 'The score that wins.',
  'prize-text': 'Shown after a game that reaches the goal.',
  'prize-code':
    "Winners can copy it. Anyone can also read it in the page's source, so use a code that you would not mind being passed on.",
};

/** `player-src` is "Player", and `--arcade-accent-text` is "Accent text". */
export function englishLabel(name: string): string {
  const words = name.replace(/^--arcade-|-src$/g, '').replace(/-|(?=\d)/g, ' ');
  return LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
}

/** The manifest's descriptions are Markdown, and some end with a sentence that is only for scripts. */
export function englishHelp(name: string, { description }: { description: string }): string {
  return HELP[name] ?? description.replaceAll('`', '').replace(/\s*The property [^.]*\./, '');
}
