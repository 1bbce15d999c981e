// Loads the test files that TEST_FILES names into one page. A page each would fetch the source afresh, which takes
// longer than most of them run.
for (const file of window.TEST_ENV.TEST_FILES.split(',')) await import(`/${file}`);
