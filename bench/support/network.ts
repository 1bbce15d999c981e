import type { CDPSession, Page } from 'playwright-core';

/** The "Slow 4G" of Chrome's developer tools, in ms a request and bytes a second. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

/** Slows a page's network, and gives the session that reports on it. */
export async function useSlow4g(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  return session;
}
