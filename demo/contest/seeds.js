// A seed that proves by itself who issued it and until when it holds: `<expiry>-<random>-<signature>`.

const SEED = /^((\d{1,15})-[\da-f]{16})-([\da-f]{64})$/;

const encode = (text) => new TextEncoder().encode(text);
const toHex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));

function keyOf(secret) {
  return crypto.subtle.importKey('raw', encode(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
}

/** @param {number} expiry In ms since 1970. */
export async function issueSeed(secret, expiry) {
  const claim = `${expiry}-${toHex(crypto.getRandomValues(new Uint8Array(8)))}`;
  return `${claim}-${toHex(await crypto.subtle.sign('HMAC', await keyOf(secret), encode(claim)))}`;
}

/** When the seed expires, or undefined if it was not issued with this secret. */
export async function expiryOf(secret, seed) {
  const [, claim, expiry, signature] = SEED.exec(seed) ?? [];
  const genuine = claim && (await crypto.subtle.verify('HMAC', await keyOf(secret), fromHex(signature), encode(claim)));
  return genuine ? Number(expiry) : undefined;
}
