import '../../../src/games/the-runner/index.ts';
import { describeContract } from '../../support/contract.js';
import { DRIVERS } from '../../support/drivers.js';

describeContract('the-runner', DRIVERS['the-runner']);
