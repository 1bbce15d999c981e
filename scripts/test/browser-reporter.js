import { relative } from 'node:path';
import { addTotals, formatTotals } from './totals.js';

function* testsIn({ name, tests, suites }, path = []) {
  for (const test of tests) yield { ...test, name: [...path, name, test.name].filter(Boolean).join(' > ') };
  for (const suite of suites) yield* testsIn(suite, [...path, name]);
}

function describeError({ message, stack = '' } = {}) {
  const places = stack.split('\n').filter((line) => /\b(src|tests)\/.*:\d+/.test(line));
  return [message, ...places.slice(0, 4).map((line) => line.trim())].join('\n').replace(/^/gm, '      ');
}

/** For Web Test Runner: a line for each file as it ends, each failure in full, and the counts for the total. */
export function browserReporter() {
  return {
    reportTestFileResults({ logger, sessionsForTestFile, testFile }) {
      for (const { browser, testResults, errors, passed, logs } of sessionsForTestFile) {
        const tests = testResults ? [...testsIn(testResults)] : [];
        const failures = tests.filter((test) => test.error);
        const totals = {
          passed: tests.filter((test) => test.passed).length,
          failed: failures.length + errors.length || Number(!passed && !process.env.TEST_GREP),
          // Those that TEST_GREP leaves out are among these.
          skipped: tests.filter((test) => !test.passed && !test.error).length,
        };
        const seconds = Math.round(tests.reduce((sum, { duration = 0 }) => sum + duration, 0) / 1000);
        addTotals(totals);
        logger.log(`${browser.name}: ${relative('.', testFile)}: ${formatTotals(totals)} (${seconds} s)`);
        for (const { name, error } of failures) logger.log(`  FAILED ${name}\n${describeError(error)}`);
        for (const error of errors) logger.log(`  FAILED\n${describeError(error)}`);
        for (const values of logs) logger.log('  logged:', ...values);
      }
    },
  };
}
