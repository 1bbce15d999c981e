// The contract, for every game, on the script that a page loads. It needs `npm run build` first.
import { describeContract } from './describe-contract.js';
import { DRIVERS } from '../support/drivers.js';
import { testedAmong } from '../support/matrix.js';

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
