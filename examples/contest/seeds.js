// A seed that proves by itself who issued it and until when it holds: `<expiry>-<random>-<signature>`.
// And a receipt that proves a win for good: `won-<score>-<seed>-<signature>`.

const SEED = /^((\d{1,15})-[\da-f]{16})-([\da-f]{64})$/;
const RECEIPT = /^(won-(\d{1,15})-([\da-f-]{1,100}))-([\da-f]{64})$/;

const encode = (text) => new TextEncoder().encode(text);
const toHex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));

function keyOf(secret) {
  return crypto.subtle.importKey('raw', encode(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign', 'verify']);
}

async function sign(secret, claim) {
  return `${claim}-${toHex(await crypto.subtle.sign('HMAC', await keyOf(secret), encode(claim)))}`;
}

async function isGenuine(secret, claim, signature) {
  return !!claim && crypto.subtle.verify('HMAC', await keyOf(secret), fromHex(signature), encode(claim));
}

/** @param {number} expiry In ms since 1970. */
export function issueSeed(secret, expiry) {
  return sign(secret, `${expiry}-${toHex(crypto.getRandomValues(new Uint8Array(8)))}`);
}

/** When the seed expires, or undefined if it was not issued with this secret. */
export async function expiryOf(secret, seed) {
  const [, claim, expiry, signature] = SEED.exec(seed) ?? [];
  return (await isGenuine(secret, claim, signature)) ? Number(expiry) : undefined;
}

/** @param {{ seed: string, score: number }} win */
export function issueReceipt(secret, { seed, score }) {
  return sign(secret, `won-${score}-${seed}`);
}

/** The win that a receipt stands for, or undefined if it was not issued with this secret. */
export async function winOf(secret, receipt) {
  const [, claim, score, seed, signature] = RECEIPT.exec(receipt) ?? [];
  return (await isGenuine(secret, claim, signature)) ? { seed, score: Number(score) } : undefined;
}
