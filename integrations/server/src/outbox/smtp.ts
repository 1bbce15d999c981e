// Hands mails to the owner's SMTP server.
import { createTransport, type NodemailerError } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser';
import isEmail from 'validator/lib/isEmail.js';
import { SetupError } from '../config.js';
import { startCodes } from '../confirmation/codes.js';
import { isLoopback } from '../ip.js';
import { MINUTE_MS } from '../rate.js';
import type { Mail } from './mails.js';
import { DeliveryFailure, type Transport } from './outbox.js';

export interface MailSettings {
  smtpUrl?: string;
  mailFrom?: string;
}

/** The message does not quote the setting, which holds a password. */
function readUrl(smtpUrl: string): URL {
  const url = URL.parse(smtpUrl);
  if (url?.hostname && /^smtps?:$/.test(url.protocol) && !url.hash && url.pathname.length < 2) return url;
  throw new SetupError(
    'SMTP_URL takes an address such as smtp://user:password@mail.example.com:587. In the password, write # as %23, / as %2F and ? as %3F.',
  );
}

function readSender(mailFrom: string): { name: string; address: string } {
  const [sender, ...more] = addressparser(mailFrom, { flatten: true });
  if (sender && !more.length && isEmail(sender.address, { require_tld: false })) return sender;
  throw new SetupError(`MAIL_FROM takes one address, such as "Shop <games@shop.example>", not "${mailFrom}".`);
}

/**
 * A password must not cross a network unencrypted. Nothing leaves the machine on its way to a local mail server, whose
 * certificate is usually its own.
 */
export function protectionsFor({ hostname, username }: URL) {
  return isLoopback(hostname) ? { tls: { rejectUnauthorized: false } } : { requireTLS: Boolean(username) };
}

function failureOf({ message, command, responseCode = 0 }: NodemailerError, signal: AbortSignal): DeliveryFailure {
  if (signal.aborted) return new DeliveryFailure('The mail server did not answer in time.');
  // Any other refusal is the owner's to mend. A server that will not relay for them also says so at the recipient.
  const isBadAddress = command === 'RCPT TO' && responseCode >= 500 && !/\b5\.7\.\d|relay|authenticat/i.test(message);
  return new DeliveryFailure(message.replace(/\p{Cc}+/gu, ' ').slice(0, 300), isBadAddress ? Infinity : 0);
}

/** Gives `undefined` if the server is not to send mail. It throws a `SetupError` for a setting that cannot be used. */
export function smtpTransport({ smtpUrl, mailFrom }: MailSettings): Transport | undefined {
  if (!smtpUrl && !mailFrom) return undefined;
  if (!smtpUrl || !mailFrom) throw new SetupError('Mail needs both SMTP_URL and MAIL_FROM. Set both, or neither.');
  const from = readSender(mailFrom);
  const smtp = createTransport({ url: smtpUrl, ...protectionsFor(readUrl(smtpUrl)) });
  return {
    atOnce: 4,
    timeoutMs: 30_000,
    longestWaitMs: 5 * MINUTE_MS,
    lifeMs: Infinity,
    async send({ id, body }, signal) {
      const { to, lang, subject, text } = JSON.parse(body) as Mail;
      const headers = { 'Content-Language': lang, 'Auto-Submitted': 'auto-generated' };
      // A mail that is sent twice, after a crash, has the same id, by which a mailbox can drop the second.
      const messageId = `<${id}@${from.address.split('@').at(-1)}>`;
      await smtp
        .sendMail({ from, to: { name: '', address: to }, subject, text, headers, messageId, signal })
        .catch((error: NodemailerError) => {
          throw failureOf(error, signal);
        });
    },
    onSent: startCodes,
  };
}
