import '../../../src/games/python-birds/index.ts';
import { describeContract } from '../../support/contract.js';
import { DRIVERS } from '../../support/drivers.js';

describeContract('python-birds', DRIVERS['python-birds']);
