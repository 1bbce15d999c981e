import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatNumber } from '../../../src/ui/text.ts';

test('numbers are written as the language does, small ones too', () => {
  for (const lang of ['en', 'en-in', 'fa']) {
    for (const value of [0, 7, 999, 1000, 1_234_567, 1.25, -30]) {
      assert.equal(formatNumber(value, lang), value.toLocaleString(lang));
    }
  }
});
