import { existsSync, readFileSync } from 'node:fs';

/**
 * Results recorded from the original games. They live beside the checkout, so a test that needs them passes
 * `{ skip }` as its options.
 */
export function reference(name) {
  const file = new URL(`../../../shared/reference/${name}.json`, import.meta.url);
  if (!existsSync(file)) return { skip: `../shared/reference/${name}.json is absent` };
  return { skip: false, data: JSON.parse(readFileSync(file, 'utf8')) };
}
