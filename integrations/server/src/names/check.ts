import { Refusal } from '../refusal.js';
import { findContact } from './contact.js';
import { findInsult } from './insults.js';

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

export interface Name {
  text: string;
  /** It may be an insult or a way to reach somebody, or it may be a real name, so a person must judge it. */
  doubtful: boolean;
}

const tooLong = (): Refusal => new Refusal('name', `A name can have up to ${MAX_CHARACTERS} characters.`);

/** Gives `undefined` for a blank name, and throws the refusal of one that cannot be listed. */
export function readName(raw: string): Name | undefined {
  const trimmed = raw.trim();
  if (!trimmed) return undefined;
  // This comes first, since the time that normalising takes grows with the square of a pile of marks.
  if (trimmed.length > MAX_CODE_UNITS) throw tooLong();
  const text = trimmed.normalize('NFC').replace(/\p{Zs}+/gu, ' ');
  if ([...graphemes.segment(text)].length > MAX_CHARACTERS) throw tooLong();
  const plain = text.replace(SHAPING, '*');
  if (INVISIBLE.test(plain) || STRAY_MARKS.test(plain)) {
    throw new Refusal('name', 'A name cannot have control or invisible characters.');
  }
  const [contact, insult] = [findContact(text), findInsult(text)];
  if (contact === 'certain') {
    const message = 'Names are public, so a name cannot be an email address, a link or a phone number.';
    throw new Refusal('name', message, { reason: 'contact' });
  }
  if (insult === 'certain') throw new Refusal('name-offensive', 'Please choose another name.');
  return { text, doubtful: Boolean(contact ?? insult) };
}
