// Email addresses, links and phone numbers, which a public list must not show.
import { createRequire } from 'node:module';

/** How sure a screen is that it has found something. */
export type Finding = 'certain' | 'possible' | undefined;

const TOP_LEVEL_DOMAINS = new Set(createRequire(import.meta.url)('tlds') as string[]);
const USUAL_ENDINGS = 'com net org info biz xyz shop online site app io example eu uk de fr es pt br jp cn ru'.split(
  ' ',
);

const EMAIL = /[\p{L}\p{N}] ?@ ?[\p{L}\p{N}-]+\.[\p{L}]{2}/u;
const LINK = /:\/\/|\bwww\.|\.\p{L}{2,}\/|\b\d{1,3}(\.\d{1,3}){3}\b/iu;
/** An address that lacks its ending, or whose signs are spelled out. */
const HALF_AN_ADDRESS = /@(gmail|yahoo|hotmail|outlook|icloud|gmx|qq)\b|[([](at|dot)[)\]]|\b(dot|\.) com\b/i;
const ENDINGS = /(?<=[\p{L}\p{N}]\.)\p{L}{2,}(?![\p{L}\p{N}])/gu;
/** Digits, with the signs that people put between those of a phone number. */
const NUMBERS = /\p{Nd}([\s\p{Pd}./()_ー−]{0,3}\p{Nd})*/gu;
const DIGITS = { local: 7, whole: 9 };

/** `shop.de` is a link. `tom.ford` and `Max.de.Vries` could be, but are likelier to be names. */
function findDomain(text: string): Finding {
  const endings = text.toLowerCase().match(ENDINGS) ?? [];
  if (USUAL_ENDINGS.includes(endings.at(-1) ?? '')) return 'certain';
  return endings.some((ending) => TOP_LEVEL_DOMAINS.has(ending)) ? 'possible' : undefined;
}

/** Beside letters, a number as short as a local one may be a date or a class's years. */
function findPhone(text: string): Finding {
  const digits = Math.max(0, ...(text.match(NUMBERS) ?? []).map((number) => number.match(/\p{Nd}/gu)!.length));
  if (digits < DIGITS.local) return undefined;
  return digits >= DIGITS.whole || !/\p{L}/u.test(text) ? 'certain' : 'possible';
}

export function findContact(name: string): Finding {
  const text = name.normalize('NFKC').replace(/(?<=[a-z\d])。(?=[a-z])/gi, '.');
  const findings = [findDomain(text), findPhone(text)];
  if (EMAIL.test(text) || LINK.test(text) || findings.includes('certain')) return 'certain';
  return HALF_AN_ADDRESS.test(text) || findings.includes('possible') ? 'possible' : undefined;
}
