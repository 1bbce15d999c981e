import { driver } from '../../src/tutorial/cake-stack/driver.js';
import '../../src/tutorial/cake-stack/index.ts';
import { describeContract } from './describe-contract.js';

describeContract('cake-stack', driver);
