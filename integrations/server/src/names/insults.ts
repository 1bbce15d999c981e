// Insults in names. Many real names look like one, in one language or another, so nearly every finding is only possible.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { Finding } from './contact.js';
import { BAD_WORDS, INSIDE_NAMES, OBSCENITIES } from './words.js';

/** A word this long is rarely inside a harmless name, so it is looked for there too. */
const LONG_WORD = 6;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const STAND_INS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };

/** It knows more English words and more disguises than a list can. */
const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The words of a text, without case, accents, Arabic vowel signs or the difference between the two kana. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036F\u064B-\u0655]|\u0640/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
  return plain.match(/[\p{L}\p{M}]+|\p{N}+|\p{ExtPict}/gu) ?? [];
}

/** Reads digits and signs among letters as the letters that they stand for. */
function withoutStandIns(text: string): string {
  return text.replace(/\S*\p{L}\S*/gu, (word) => word.replace(/[013457@$]/g, (sign) => STAND_INS[sign]));
}

/** A name as it was typed, and as it reads without the usual disguises. */
function readingsOf(name: string): string[][] {
  const apart = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const unstretched = name.replace(/(\p{L})\1{2,}/giu, '$1');
  return [name, apart, unstretched, withoutStandIns(name)].map(wordsOf);
}

const PHRASES = BAD_WORDS.map(wordsOf).filter((words) => words.length);
const isTelling = (text: string): boolean =>
  !INSIDE_NAMES.includes(text) && [...text].length >= (UNSPACED.test(text) ? 2 : LONG_WORD);
/** Each phrase as whole words, and a telling one also inside a word. It is matched against words joined by spaces. */
const LISTED = new RegExp(
  PHRASES.flatMap((words) => [` ${words.join(' ')} `, ...[words.join('')].filter(isTelling)]).join('|'),
  'u',
);

/** Letters that stand alone are also read together, as in "p u t a". */
function hasListedWord(words: string[]): boolean {
  const spaced = ` ${words.join(' ')} `;
  return LISTED.test(spaced) || LISTED.test(spaced.replace(/(?<= \S) (?=\S )/gu, ''));
}

/** The library reads digits as letters, which would make an insult of "Player 455". */
function hasEnglishWord(name: string): boolean {
  return english
    .getAllMatches(name)
    .some(({ startIndex, endIndex }) => /\D/.test(name.slice(startIndex, endIndex + 1)));
}

export function findInsult(name: string): Finding {
  const bare = withoutStandIns(name.normalize('NFKC')).toLowerCase();
  if (OBSCENITIES.includes(bare)) return 'certain';
  return hasEnglishWord(name) || readingsOf(name).some(hasListedWord) ? 'possible' : undefined;
}
