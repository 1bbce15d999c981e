// A challenge is a replay after the `#` of this page's address. Browsers send that part to no server.

/** `own` opens the page for sharing the run rather than for racing it. */
export function challengeUrl(page: string, replay: string, { own = false } = {}): string {
  const url = new URL(page, location.href);
  url.search = '';
  url.hash = `${own ? 'share' : 'beat'}=${replay}`;
  return url.href;
}

export function readChallengeUrl(): { replay: string; own: boolean } | undefined {
  const parts = new URLSearchParams(location.hash.slice(1));
  const replay = parts.get('share') ?? parts.get('beat');
  // A link at the end of a sentence often takes the full stop or a bracket along.
  return replay === null ? undefined : { replay: replay.replace(/[\s.,!?)\]]+$/, ''), own: parts.has('share') };
}
