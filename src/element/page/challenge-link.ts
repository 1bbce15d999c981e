import { tidy, type Reader } from '../../engine/settings.js';
import { flag } from '../../ui/attributes.js';

/** The name under which a page's address holds a replay to race. */
const CHALLENGE = 'beat';
/** The name under which it says which game it leads to, unless the replay says so already. */
const TARGET = 'arcade';
const MAX_URL_LENGTH = 2000;

/** `true` stands for the page's own address. */
export const shareReader: Reader<string | boolean> = {
  default: false,
  blank: true,
  takes: `no value, or an http or https URL of up to ${MAX_URL_LENGTH} characters`,
  read(raw) {
    const text = tidy(raw);
    if (typeof raw === 'object' || text.length > MAX_URL_LENGTH) return undefined;
    // An address that is typed without its scheme would pass for a path.
    return flag.read(text) ?? webAddress(text.replace(/^www\./i, 'https://$&'));
  },
};

function webAddress(text: string): string | undefined {
  try {
    return /^https?:$/.test(new URL(text, 'https://base.invalid').protocol) ? text : undefined;
  } catch {
    return undefined;
  }
}

function parameterIn(address: string, name: string): string | null {
  const { hash, searchParams } = new URL(address);
  return new URLSearchParams(hash.slice(1)).get(name) ?? searchParams.get(name);
}

const gameOf = (replay: string): string | undefined => replay.split('.')[1];

/** The replay in an address, or ''. */
export function challengeIn(address: string): string {
  return parameterIn(address, CHALLENGE) ?? '';
}

/** The name of the game that an address leads to, if it is a shared link. */
export function targetIn(address: string): string | undefined {
  // A link at the end of a sentence often takes the full stop or a bracket along.
  return parameterIn(address, TARGET)?.replace(/\W+$/, '') ?? gameOf(challengeIn(address));
}

/** An address that leads to the game called `target`, with `replay` as its challenge, in place of any earlier ones. */
export function sharedLink(address: URL, target: string, replay = ''): string {
  const url = new URL(address);
  const others = (part: string): string[] =>
    part
      .slice(1)
      .split('&')
      .filter((pair) => pair && ![CHALLENGE, TARGET].some((name) => pair.startsWith(`${name}=`)));
  const [query, fragment] = [others(url.search), others(url.hash)];
  // No server sees a fragment, so ours go there, unless the page keeps an anchor or a route in it.
  const pairs = fragment.every((pair) => /^[\w-]+=/.test(pair)) ? fragment : query;
  if (target !== gameOf(replay)) pairs.push(`${TARGET}=${target}`);
  if (replay) pairs.push(`${CHALLENGE}=${replay}`);
  url.search = query.join('&');
  url.hash = fragment.join('&');
  return url.href;
}
