import '../../../src/games/earth-chase/index.ts';
import { describeContract } from '../../support/contract.js';
import { DRIVERS } from '../../support/drivers.js';

describeContract('earth-chase', DRIVERS['earth-chase']);
