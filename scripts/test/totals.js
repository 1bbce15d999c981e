import { appendFileSync, existsSync, readFileSync } from 'node:fs';

// Each runner adds its counts to the file that TEST_TOTALS names, one line of JSON each.

export function addTotals({ passed = 0, failed = 0, skipped = 0 }, file = process.env.TEST_TOTALS) {
  if (file) appendFileSync(file, `${JSON.stringify({ passed, failed, skipped })}\n`);
}

export function readTotals(file) {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  for (const line of lines) for (const [name, count] of Object.entries(JSON.parse(line))) totals[name] += count;
  return totals;
}

export function formatTotals({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`;
}
