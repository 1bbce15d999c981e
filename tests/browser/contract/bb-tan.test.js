import '../../../src/games/bb-tan/index.ts';
import { describeContract } from '../../support/contract.js';
import { DRIVERS } from '../../support/drivers.js';

describeContract('bb-tan', DRIVERS['bb-tan']);
