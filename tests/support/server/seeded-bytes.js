// Importing this seeds `randomBytes` in the process, so that the server deals the same seeds in every test run.
// Two servers on one database must draw different ids, so each process is given its own TEST_SEED.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

let draws = 0;

crypto.randomBytes = (outputLength) =>
  crypto.createHash('shake256', { outputLength }).update(`${process.env.TEST_SEED} ${draws++}`).digest();
syncBuiltinESMExports();
