// What a visitor is shown of a campaign, on its own page and in <arcade-campaign>.
import type { Campaign } from '../../../../src/embed/campaign.js';
import { isTimed } from '../../../../src/leaderboard/game.js';
import { toAttributeName } from '../../../../src/ui/attributes.js';
import type { Board } from '../boards.js';
import { settingsKey } from '../games.js';
import { manifestOf } from '../schema/look.js';
import { TEXTS } from './texts.js';

/** With no coupons to give, the goal may be the way into a draw, so it promises only a chance. */
function howToWin({ game, goal, lang = 'en' }: Board, givesCoupons: boolean): string | null {
  if (!goal) return null;
  const texts = TEXTS[lang];
  if (!isTimed(game))
    return (givesCoupons ? texts.toScore : texts.toScoreForChance).replace('{goal}', goal.toLocaleString(lang));
  const seconds = (goal / 10).toLocaleString(lang, { style: 'unit', unit: 'second', unitDisplay: 'long' });
  return (givesCoupons ? texts.toLast : texts.toLastForChance).replace('{goal}', seconds);
}

function noticeOf({ calendar, timeZone, lang = 'en' }: Board, state: Campaign['state']): string | null {
  if (state !== 'upcoming') return state === 'closed' ? TEXTS[lang].ended : null;
  const fields = { day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  return TEXTS[lang].opens.replace('{time}', new Date(calendar.opens).toLocaleString(lang, { ...fields, timeZone }));
}

/** A ticket brings the settings too, but the menu must show the right best score and level before there is one. */
function ruleAttributes({ game, settings, goal }: Board): Record<string, string> {
  const changed = Object.entries({ ...JSON.parse(settingsKey(game, settings)), ...(goal && { goal }) });
  const toText = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  return Object.fromEntries(changed.map(([name, value]) => [toAttributeName(name), toText(value)]));
}

export const titleOf = ({ title, look, game }: Board): string => title ?? look.heading ?? manifestOf(game).game!.title;

export function describeCampaign(board: Board, now: number, givesCoupons: boolean): Campaign {
  const { game, lang = 'en', intro, prize, look } = board;
  const state = board.calendar.stateAt(now);
  return {
    game,
    lang,
    state,
    title: titleOf(board),
    intro: intro ?? null,
    prizeLabel: TEXTS[lang].prize,
    prize: prize ?? null,
    howToWin: howToWin(board, givesCoupons),
    notice: noticeOf(board, state),
    settings: { ...look, ...ruleAttributes(board) },
  };
}
