// A contest as one function from a Request to a Response. It keeps no state and uses only web standards.
import { verifyReplay } from 'arcade-elements/rules';
import { couponPage, playPage, refusalPage } from './pages.js';
import { expiryOf, issueReceipt, issueSeed, winOf } from './seeds.js';

/** Hours of Blappy Fird fit in this. */
const MAX_FORM_BYTES = 100_000;
const MIN_SECRET_LENGTH = 32;
const POLICY = "default-src 'self'; img-src data:";
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': POLICY,
  // Each visit gets a seed of its own.
  'cache-control': 'no-store',
};

const respond = (status, page, headers) => new Response(page, { status, headers: { ...HEADERS, ...headers } });
const refuse = (status, cause) => respond(status, refusalPage(cause));

/** The posted fields, or undefined as soon as there is too much of them. */
async function readForm(request) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_FORM_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new URLSearchParams(await new Blob(chunks).text());
}

/**
 * @param {object} contest
 * @param {string} contest.secret Signs the seeds. Every instance needs the same one.
 * @param {(seed: string) => string | Promise<string>} contest.couponFor Called only for a verified win. The same win
 * can be shown again, so give the same coupon for the same seed.
 * @param {number} [contest.goal] The score that wins.
 * @param {number} [contest.minutes] How long a seed holds.
 * @returns {(request: Request) => Promise<Response>}
 */
export function createContest({ secret, couponFor, goal = 5, minutes = 30 }) {
  if (!(secret?.length >= MIN_SECRET_LENGTH)) {
    throw new Error(`The secret needs at least ${MIN_SECRET_LENGTH} characters.`);
  }

  async function invite() {
    const seed = await issueSeed(secret, Date.now() + Math.round(minutes * 60_000));
    const nonce = crypto.randomUUID();
    const headers = { 'content-security-policy': `${POLICY}; script-src 'self' 'nonce-${nonce}'` };
    return respond(200, playPage({ seed, goal, minutes, nonce }), headers);
  }

  async function award({ seed, score }) {
    return respond(200, couponPage({ coupon: await couponFor(seed), score }));
  }

  async function redeem(receipt) {
    const win = await winOf(secret, receipt);
    return win ? award(win) : refuse(403, 'This link was cut short, or was not issued here.');
  }

  async function judge(request, entry) {
    if (!entry) return refuse(413, 'The entry is too large.');
    const seed = entry.get('seed');
    const expiry = await expiryOf(secret, seed);
    if (expiry === undefined) return refuse(403, 'This game was not issued here.');
    if (expiry < Date.now()) return refuse(410, `This game has expired. Each one holds for ${minutes} minutes.`);

    // Naming no setting holds the run to the defaults, so that an easy or slowed one does not win.
    const verdict = verifyReplay(entry.get('replay'), { game: 'blappy-fird', seed });
    if (!verdict.valid) return refuse(422, verdict.message);
    if (verdict.score < goal) return refuse(422, `This run scored ${verdict.score}, and the goal is ${goal}.`);
    const win = { seed, score: verdict.score };
    if (!request.headers.get('accept')?.includes('text/html')) return award(win);
    // A browser is sent on to an address that outlives the seed, so that a reload or a bookmark still shows the coupon.
    return respond(303, null, { location: `?won=${await issueReceipt(secret, win)}` });
  }

  return async (request) => {
    if (request.method === 'POST') return judge(request, await readForm(request));
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return respond(405, refusalPage('Use the form to enter.'), { allow: 'GET, HEAD, POST' });
    }
    const query = new URL(request.url).searchParams;
    if (query.get('won')) return redeem(query.get('won'));
    return query.has('replay') ? judge(request, query) : invite();
  };
}
