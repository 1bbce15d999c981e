import { isRecord, tidy, type Reader } from '../engine/settings.js';
import { readPairs } from '../engine/pairs.js';

/** Texts by key. `{name}` in a text stands for a value. */
export type Strings = Readonly<Record<string, string>>;

/** The texts that every game has. A game adds its own, and may replace these. */
export const english = {
  play: 'Play',
  again: 'Play again',
  ready: 'Get ready',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  menu: 'Menu',
  exit: 'Exit',
  over: 'Game over',
  won: 'You win!',
  score: 'Score',
  best: 'Best',
  newBest: 'New best!',
  goal: 'Goal',
  prize: 'Your prize',
  code: 'Your code',
  copy: 'Copy',
  codeCopied: 'Copied',
  holding: 'One moment…',
  share: 'Share',
  shareText: 'My result in {title}: {score}. Can you beat it?',
  copied: 'Link copied',
  copyLink: 'Copy this link',
  toBeat: 'To beat',
  challengeWon: 'You beat the challenger!',
  challengeLost: 'The challenger wins.',
  challengeDrawn: 'A draw with the challenger.',
  challengeSlower: 'No win at a lower speed.',
  bestAt: 'Best at {speed}×',
  watch: 'Watch',
  replay: 'Replay',
  close: 'Close',
  sound: 'Sound',
  cues: 'Sound cues',
  fullScreen: 'Full screen',
  settings: 'Settings',
  speed: 'Speed',
  nextRun: 'From the next game',
  pressKey: 'Press a key',
  keyMoved: '{action} is now on {key}.',
  defaultKeys: 'Default keys',
  reset: 'Reset progress',
  confirmReset: 'Erase your scores and progress?',
  unfinished: 'Your unfinished game',
  cancel: 'Cancel',
  space: 'Space',
  enter: 'Enter',
  daily: 'Daily #{number}',
  dailyBest: 'Today’s best',
  streak: 'Streak',
  nextDaily: 'Next in {hours} h {minutes} min',
  newDaily: 'A new one is ready',
  feats: 'Feats',
  earned: 'Earned',
  looks: 'Wear',
  noLook: 'No hat',
  partyHat: 'Party hat',
  topHat: 'Top hat',
  crown: 'Crown',
  done: 'Done',
  stillThere: 'Still there? Tap or press any button.',
  needGoal: 'Score {goal} to continue.',
  needRun: 'Play a game to continue.',
} satisfies Strings;

const MAX_STRINGS_LENGTH = 20_000;

export const stringsReader: Reader<string | Strings> = {
  default: '',
  takes: `"key: text; key: text" of up to ${MAX_STRINGS_LENGTH} characters, or an object`,
  read(raw) {
    if (isRecord(raw))
      return Object.values(raw).every((text) => typeof text === 'string') ? (raw as Strings) : undefined;
    return typeof raw === 'string' && raw.length <= MAX_STRINGS_LENGTH && readPairs(tidy(raw)) ? tidy(raw) : undefined;
  },
};
