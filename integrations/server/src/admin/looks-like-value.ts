// Which texts a spreadsheet would turn into a number, a date or a time, and so show and save differently.

/** Excel writes a number of twelve digits or more as 1.23457E+11. */
const UNCHANGED_NUMBER = /^(0|[1-9]\d{0,10})$/;
/** The letters that may follow a digit: in 1E5, 2027-03-03T10:00Z, 5 pm and 3月4日. */
const NOTATION = /^(e|t|z|[ap]m?|[年月日時时分秒])$/;
/** A spreadsheet knows the months in its own language, and the server cannot tell which that is. */
const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'it', 'nl', 'pl', 'sv', 'da', 'nb', 'cs', 'tr', 'ru', 'ar'];
const SHORTEST_MONTH = 3;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Each month's name and its abbreviations. Excel takes any beginning of three letters or more, as in MARC1. */
function monthWords(): Set<string> {
  const days = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 15));
  const names = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { month, day: 'numeric' });
      return days.flatMap((day) => wordsIn(format.format(day)));
    }),
  );
  // Windows shortens März in a way of its own.
  const beginnings = [...names, 'mrz'].flatMap((name) => [...name].map((_, index) => name.slice(0, index + 1)));
  return new Set(beginnings.filter(({ length }) => length >= SHORTEST_MONTH));
}

/** Made on first use, since loading so many languages would slow the server's start. */
let months: Set<string> | undefined;

/** It errs towards yes: any digits count that have only signs, spaces, months and notation between them. */
export function looksLikeValue(text: string): boolean {
  if (!/\p{Nd}/u.test(text) || UNCHANGED_NUMBER.test(text)) return false;
  const isMonth = (word: string): boolean => (months ??= monthWords()).has(word);
  const beforeDigits = wordsIn(text.split(/\p{Nd}/u, 1)[0]);
  return beforeDigits.every(isMonth) && wordsIn(text).every((word) => NOTATION.test(word) || isMonth(word));
}
