// What the player is told, in their language, of what the server says.
import type { StringKey } from '../strings.js';
import type { Failure } from './api.js';

/** Why a run does not count, by the server's code. */
export const REASONS: Record<string, StringKey | undefined> = {
  away: 'away',
  rate: 'away',
  busy: 'away',
  'not-found': 'away',
  'not-open': 'notOpen',
  closed: 'closed',
  token: 'signIn',
  barred: 'barred',
  expired: 'expired',
};
/** What is wrong in a form, by the server's reason or else its code. */
const PROBLEMS: Record<string, StringKey | undefined> = {
  contact: 'publicName',
  email: 'badEmail',
  tel: 'badPhone',
  required: 'required',
  select: 'required',
  name: 'badName',
  'name-offensive': 'otherName',
  fields: 'badFields',
  'wrong-code': 'wrongCode',
  'old-code': 'oldCode',
  'no-entrant': 'noEntry',
  codes: 'tooManyCodes',
};
/** What a player is told of a name that others cannot see, by its state. */
export const NAME_STATES: Record<string, StringKey[] | undefined> = { held: ['held'], rejected: ['nameHidden'] };

export const problemOf = (refusal?: Failure): StringKey | undefined =>
  PROBLEMS[refusal?.reason ?? ''] ?? PROBLEMS[refusal?.code ?? ''];
