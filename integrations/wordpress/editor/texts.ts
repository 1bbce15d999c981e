// The English of the labels that follow from the catalog. The build lists them for translators.

const LABELS: Record<string, string> = { lang: 'Language', 'level-src': 'Level file' };

/** `player-src` is "Player", and `--arcade-accent-text` is "Accent text". */
export function englishLabel(name: string): string {
  const words = name.replace(/^--arcade-|-src$/g, '').replace(/-|(?=\d)/g, ' ');
  return LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
}

/** The manifest's descriptions are Markdown, and some end with a sentence that is only for scripts. */
export function englishHelp({ description }: { description: string }): string {
  return description.replaceAll('`', '').replace(/\s*The property [^.]*\./, '');
}
