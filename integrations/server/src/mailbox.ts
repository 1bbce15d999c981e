// Email addresses, and which of them lead to the same mailbox.
import { domainToASCII } from 'node:url';
import isEmail from 'validator/lib/isEmail.js';
import normalizeEmail from 'validator/lib/normalizeEmail.js';
import { keyedDigest } from './secrets.js';

/** Domains that deliver to the mailboxes of another, beyond those that the library knows. */
const ALIASES = new Map([
  ['me.com', 'icloud.com'],
  ['mac.com', 'icloud.com'],
  ['protonmail.com', 'proton.me'],
  ['protonmail.ch', 'proton.me'],
  ['pm.me', 'proton.me'],
]);

/** Takes off what a phone's keyboard or a paste adds: full-width letters, unseen characters and spaces round it. */
export function tidyEmail(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim();
}

/** The one spelling of the mailbox that an address leads to, or `undefined` if the text is no address. */
export function mailboxOf(typed: string): string | undefined {
  const email = tidyEmail(typed).toLowerCase();
  // Quotes would give one mailbox any number of spellings.
  if (!isEmail(email, { blacklisted_chars: '"' })) return undefined;
  const [tagged, typedDomain] = email.split('@');
  const ascii = domainToASCII(typedDomain);
  const domain = ALIASES.get(ascii) ?? ascii;
  const [untagged] = tagged.split('+');
  // Proton ignores these signs, as Gmail does dots.
  const user = domain === 'proton.me' ? untagged.replace(/[._-]/g, '') : untagged;
  return (user && domain && normalizeEmail(`${user}@${domain}`)) || undefined;
}

/** What a board knows a mailbox by. It can outlast the address, which it does not give away. */
export const mailboxDigest = (key: string, board: string, mailbox: string): string =>
  keyedDigest(key, 'mailbox', board, mailbox);

/** The digest of the mailbox that an address leads to, or `undefined` if the text is no address. */
export function mailboxKey(key: string, board: string, email: string): string | undefined {
  const mailbox = email ? mailboxOf(email) : undefined;
  return mailbox && mailboxDigest(key, board, mailbox);
}
