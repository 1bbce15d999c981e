// Importing this seeds `randomBytes` and `randomInt` in the process, so that the server deals the same seeds in every test run.
// Two servers on one database must draw different ids, so each process is given its own TEST_SEED.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

let draws = 0;

crypto.randomBytes = (outputLength) =>
  crypto.createHash('shake256', { outputLength }).update(`${process.env.TEST_SEED} ${draws++}`).digest();
// Codes and draws. The bias of the remainder is far too small to matter to a test.
crypto.randomInt = (bound) => crypto.randomBytes(6).readUIntBE(0, 6) % bound;
syncBuiltinESMExports();
