import type { Page } from 'playwright-core';

/** Times are in microseconds: `dur` by the clock, and `tdur` by the thread's processor time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args: { data?: { url?: string } };
}

/** Starts a trace. The function that this gives ends it, and gives the main thread's tasks from the first script file on. */
export async function traceTasks(page: Page): Promise<() => Promise<TraceEvent[]>> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  return async () => {
    const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
    const script = traceEvents.find(({ name, args }) => name === 'EvaluateScript' && args.data?.url?.endsWith('.js'))!;
    return traceEvents.filter(
      ({ name, pid, tid, ts, dur = 0 }) =>
        name === 'RunTask' && pid === script.pid && tid === script.tid && ts + dur >= script.ts,
    );
  };
}
