// A board's `webhook`.
import * as v from 'valibot';
import { isLoopback, isPrivate } from '../ip.js';
import { only, takes, text } from './readers.js';

const KEY_BYTES = { least: 24, most: 64 };

/** Players' details cross the internet only encrypted. A name with no dot is a neighbour, such as another container. */
function isReceiver(address: string): boolean {
  const { protocol, hostname = '' } = URL.parse(address) ?? {};
  const isNear = isLoopback(hostname) || isPrivate(hostname) || /^[\w-]+$/.test(hostname);
  return address.length <= 2000 && (protocol === 'https:' || (protocol === 'http:' && isNear));
}

const AN_ADDRESS = 'an address that starts with https://';
const url = v.pipe(
  text(AN_ADDRESS),
  v.check(isReceiver, takes(AN_ADDRESS)),
  v.transform((address) => new URL(address)),
  v.check(({ username, password }) => !username && !password, 'cannot hold a user name or a password'),
  v.transform(({ href }) => href),
);

function isSecret(secret: string): boolean {
  const key = secret.replace(/^whsec_/, '');
  const bytes = Buffer.from(key, 'base64');
  return bytes.toString('base64') === key && bytes.length >= KEY_BYTES.least && bytes.length <= KEY_BYTES.most;
}

const A_SECRET = `takes whsec_ and then ${KEY_BYTES.least} to ${KEY_BYTES.most} random bytes in base64`;
const secret = v.pipe(v.string(A_SECRET), v.trim(), v.check(isSecret, A_SECRET));

export const webhook = only({ url, secret });
