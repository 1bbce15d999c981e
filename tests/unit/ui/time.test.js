import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatTime } from '../../../src/ui/time.ts';

test('a time has its tenths, so that no two scores read alike', () => {
  const times = [0, 3, 54, 59, 599, 600, 6054].map((tenths) => formatTime(tenths, { lang: 'en' }));
  assert.deepEqual(times, ['0:00.0', '0:00.3', '0:05.4', '0:05.9', '0:59.9', '1:00.0', '10:05.4']);
});

test('English is written as `Intl` would write it', () => {
  for (const tenths of [0, 7, 99, 100, 599, 6054, 599_999, 600_000]) {
    assert.equal(formatTime(tenths, { lang: 'en' }), formatTime(tenths, { lang: 'en-au' }));
  }
});

test("a time has its language's decimal sign and digits", () => {
  assert.equal(formatTime(654, { lang: 'de' }), '1:05,4');
  assert.equal(formatTime(654, { lang: 'ar-eg' }), '١:٠٥٫٤');
});
