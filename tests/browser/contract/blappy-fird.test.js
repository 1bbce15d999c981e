import '../../../src/games/blappy-fird/index.ts';
import { describeContract } from '../../support/contract.js';
import { DRIVERS } from '../../support/drivers.js';

describeContract('blappy-fird', DRIVERS['blappy-fird']);
