// The contract, for every game, on the script that a page loads. It needs `npm run build` first.
import { describeContract } from './describe-contract.js';
import { DRIVERS } from '../support/drivers.js';
import { testedAmong } from '../support/matrix.js';

const TUTORIAL = 'cake-stack';

function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} is missing. Run \`npm run build\`.`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

for (const tag of testedAmong(Object.keys(DRIVERS))) {
  await loadScript(`/dist/cdn/${tag}.js`);
  describeContract(tag, DRIVERS[tag]);
}

// The tutorial's game is not built, so it is tested from its source, until somebody ships it as one of the games.
if (!DRIVERS[TUTORIAL] && testedAmong([TUTORIAL]).includes(TUTORIAL)) {
  await import('../../src/tutorial/cake-stack/index.ts');
  describeContract(TUTORIAL, (await import('../../src/tutorial/cake-stack/driver.js')).driver);
}
