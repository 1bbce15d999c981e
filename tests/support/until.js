import { setImmediate } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

/** Resolves to the first truthy value of `check`. */
export async function until(check) {
  const deadline = performance.now() + PATIENCE_MS;
  for (; performance.now() < deadline; await setImmediate()) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`This never came true: ${check}`);
}
