import { replaceToken } from '../admin-token.js';
import { SetupError } from '../config.js';
import { openExisting } from '../db/open.js';
import { setting } from './environment.js';

/** Returns what to tell the owner. */
export async function newToken(url: string): Promise<string> {
  if (setting('ADMIN_TOKEN')) {
    throw new SetupError('ADMIN_TOKEN is set, and the server takes no other token. Change it, or leave it out.');
  }
  const db = await openExisting(url);
  const token = await replaceToken(db).finally(() => db.destroy());
  return `Admin token, shown only this once: ${token}\nThe earlier one has stopped working, unless ADMIN_TOKEN sets it.`;
}
