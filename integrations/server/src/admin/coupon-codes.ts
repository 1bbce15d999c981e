// What a list of coupon codes must be. The admin page checks it too, before it sends one.

export const MAX_CODES = 100_000;
export const TOO_MANY_CODES = `A list can have up to ${MAX_CODES.toLocaleString('en')} coupons.`;
const MAX_LENGTH = 200;
/** A spreadsheet keeps this many digits of a number, and writes zeros for the rest. */
const SPREADSHEET_DIGITS = 15;
/** Whole codes end in this many zeros, taken together, in one list of a thousand. */
const TELLING_ZEROS = 3;

/** A code that a spreadsheet has damaged by taking it for a number, if there is one. */
function findRounded(codes: string[]): string | undefined {
  const scientific = codes.find((code) => /\b\d+E\+\d+\b|^\d[.,]\d+E\d+$/i.test(code));
  const long = codes.filter((code) => code.length > SPREADSHEET_DIGITS && /^[1-9]\d+$/.test(code));
  const tails = long.map((code) => code.slice(SPREADSHEET_DIGITS)).join('');
  return scientific ?? (tails.length >= TELLING_ZEROS && !/[1-9]/.test(tails) ? long[0] : undefined);
}

/** Takes off the spaces and unseen characters round a code. */
export function tidyCode(cell: string): string {
  return /[^\s\p{Cf}](.*[^\s\p{Cf}])?/su.exec(cell)?.[0] ?? '';
}

/** Why these tidied codes cannot be added, or `undefined` if they can. */
export function problemWithCodes(codes: string[]): string | undefined {
  if (!codes.length) return 'The list has no coupon.';
  if (codes.length > MAX_CODES) return TOO_MANY_CODES;
  const bad = codes.find((code) => !code || code.length > MAX_LENGTH || /[\p{Cc}\p{Cs}\uFFFD]/u.test(code));
  if (bad !== undefined) {
    return `"${bad.slice(0, 30)}" is not a code: that is one line of 1 to ${MAX_LENGTH} readable characters.`;
  }
  const rounded = findRounded(codes);
  return rounded && `A spreadsheet has rounded a code to ${rounded}. Import the shop's file with that column as text.`;
}
