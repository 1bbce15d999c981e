// A trial is a board of its own, made from the editor's form. It runs the real code, and so shows the real page, while
// its entries and its sample coupon touch no campaign.
import { Calendar } from '../calendar.js';
import { DAY_MS } from '../rate.js';
import type { BoardConfig } from '../schema/board.js';

/** No other board's id can begin with `_`. The editor chooses the rest at random. */
export const TRIAL_ID = /^_[\da-f]{32}$/;
export const TRIAL_MS = DAY_MS;

/** Which time of the campaign a trial shows. `win` is `during` with a goal that anybody reaches. */
export const FACES = ['before', 'during', 'win', 'after'] as const;
export type Face = (typeof FACES)[number];

const SAMPLE_COUPON = 'SAMPLE-CODE';

function datesOf(config: BoardConfig, face: Face, now: number): Pick<BoardConfig, 'opens' | 'closes'> {
  const calendar = new Calendar(config);
  const state = calendar.stateAt(now);
  if (face === 'after') return { opens: undefined, closes: state === 'closed' ? config.closes : calendar.toIso(now) };
  if (face !== 'before') return { opens: undefined, closes: state === 'closed' ? undefined : config.closes };
  return state === 'upcoming' ? config : { opens: calendar.toIso(now + TRIAL_MS), closes: undefined };
}

export function trialOf(config: BoardConfig, face: Face, now: number): BoardConfig {
  const { opens, closes } = datesOf(config, face, now);
  return {
    ...config,
    opens,
    closes,
    goal: face === 'win' && config.goal ? 1 : config.goal,
    sharedCoupon: config.goal ? SAMPLE_COUPON : undefined,
    couponsPerAddress: Number.MAX_SAFE_INTEGER,
    tokenSecret: undefined,
    confirmEmail: false,
    webhook: undefined,
  };
}
