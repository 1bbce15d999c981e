import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Refusal } from './refusal.js';

const MAX_CHARACTERS = 24;
/** The longest emoji takes 15 code units. */
const MAX_CODE_UNITS = MAX_CHARACTERS * 16;

/** Where a character that cannot be seen changes what is seen. */
const SHAPING = new RegExp(
  [
    String.raw`\p{RGI_Emoji_Tag_Sequence}|\p{Emoji_Keycap_Sequence}`,
    String.raw`\p{ExtPict}[\uFE0E\uFE0F\p{EMod}]?(\u200D\p{ExtPict}[\uFE0F\p{EMod}]?)*`,
    // Persian and the scripts of India spell with joiners.
    String.raw`(?<=[[\u0600-\u0DFF]&&[\p{L}\p{M}]])[\u200C\u200D]`,
    String.raw`(?<=[\p{sc=Han}\p{sc=Mongolian}])\p{Variation_Selector}`,
  ].join('|'),
  'gv',
);
/** U+2800 is the blank of Braille. */
const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Marks with no letter under them, or piled so high that they cover other rows. */
const STRAY_MARKS = /^\p{M}|\p{M}{7}/u;

const graphemes = new Intl.Segmenter();
const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export interface Name {
  text: string;
  /** It has a bad word inside a longer one, as real names do too, so a person must judge it. */
  doubtful: boolean;
}

export const tidyName = (raw: string): string =>
  raw
    .trim()
    .normalize('NFC')
    .replace(/\p{Zs}+/gu, ' ');

/** Takes a tidied name, and throws the refusal of one that cannot be listed. */
export function checkName(text: string): Name {
  if (text.length > MAX_CODE_UNITS || [...graphemes.segment(text)].length > MAX_CHARACTERS) {
    throw new Refusal('name', `A name can have up to ${MAX_CHARACTERS} characters.`);
  }
  const plain = text.replace(SHAPING, '*');
  if (INVISIBLE.test(plain) || STRAY_MARKS.test(plain)) {
    throw new Refusal('name', 'A name cannot have control or invisible characters.');
  }
  // The library reads digits as letters, which would make an insult of "Player 455".
  const isNumber = (start: number, end: number): boolean => /^\d+$/.test(text.slice(start, end + 1));
  const matches = matcher.getAllMatches(text).filter(({ startIndex, endIndex }) => !isNumber(startIndex, endIndex));
  const isLetter = (index: number): boolean => /\p{L}/u.test(text[index] ?? '');
  if (matches.some(({ startIndex, endIndex }) => !isLetter(startIndex - 1) && !isLetter(endIndex + 1))) {
    throw new Refusal('name-offensive', 'Please choose another name.');
  }
  return { text, doubtful: matches.length > 0 };
}
