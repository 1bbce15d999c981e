// A challenge is a replay after the `#` of this page's address. Browsers send that part to no server. An address
// never says whose run it is, since whoever gets it must race it: only the tab that played the run knows.

export function challengeUrl(page: string, replay: string): string {
  const url = new URL(page, location.href);
  url.search = '';
  url.hash = `beat=${replay}`;
  return url.href;
}

/** The replay in this page's address. Some links call it `share`. */
export function linkedReplay(): string | undefined {
  const parts = new URLSearchParams(location.hash.slice(1));
  // A link at the end of a sentence often takes the full stop or a bracket along.
  return (parts.get('beat') ?? parts.get('share'))?.replace(/[\s.,!?)\]]+$/, '');
}

const keyOf = (linked: string): string => `arcade-elements-challenge:${linked}`;

/** Notes this tab's best run at the challenge `linked`. For a challenge of its own, the two are the same. */
export function keepOwnRun(linked: string, own: string): void {
  try {
    sessionStorage.setItem(keyOf(linked), own);
  } catch {
    // Without storage, the address still holds a run to race.
  }
}

export function ownRunAt(linked: string): string | null {
  try {
    return sessionStorage.getItem(keyOf(linked));
  } catch {
    return null;
  }
}
