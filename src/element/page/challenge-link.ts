import { tidy, type Reader } from '../../engine/settings.js';
import { flag } from '../../ui/attributes.js';

// A challenge is a replay in a page's address, under this name.
const PARAMETER = 'beat';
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

const fragmentOf = ({ hash }: URL): URLSearchParams => new URLSearchParams(hash.slice(1));

/** The replay in an address, or ''. */
export function challengeIn(address: string): string {
  const url = new URL(address);
  return fragmentOf(url).get(PARAMETER) ?? url.searchParams.get(PARAMETER) ?? '';
}

/** An address with this challenge in place of any other. With no replay, it has none. */
export function withChallenge(address: URL, replay?: string): string {
  const url = new URL(address);
  const others = (part: string): string[] =>
    part
      .slice(1)
      .split('&')
      .filter((pair) => pair && !pair.startsWith(`${PARAMETER}=`));
  const [query, fragment] = [others(url.search), others(url.hash)];
  // No server sees a fragment, so the replay goes there, unless the page keeps an anchor or a route in it.
  const fragmentIsFree = fragment.every((pair) => /^[\w-]+=/.test(pair));
  if (replay) (fragmentIsFree ? fragment : query).push(`${PARAMETER}=${replay}`);
  url.search = query.join('&');
  url.hash = fragment.join('&');
  return url.href;
}
