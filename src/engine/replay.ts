import { fromBase64Url, toBase64Url } from './base64.js';
import { ArcadeError, quote } from './error.js';
import { checksum } from './hash.js';
import { isRecord, type RawValues } from './settings.js';

const FORMAT = 1;

/** What a replay may ask of whoever plays it. A replay declares its ticks and work, so a refusal costs nothing. */
export const REPLAY_LIMITS = { characters: 500_000, ticks: 3_000_000, work: 200_000_000 } as const;

/** The fields of a replay, in the order that its text holds them. docs/replays.md has the format. */
export interface Replay {
  game: string;
  revision: number;
  /** The settings that are not at their defaults, still unread. */
  settings: RawValues;
  seed: string;
  ticks: number;
  work: number;
  inputs: string;
}

const FIELDS = /^1\.([a-z\d-]+)\.(\d+)\.([\w-]+)\.([\w-]*)\.(\d+)\.(\d+)\.([\w-]*)$/;

export function writeReplay({ game, revision, settings, seed, ticks, work, inputs }: Replay): string {
  const fields = [
    FORMAT,
    game,
    revision,
    toBase64Url(JSON.stringify(settings)),
    toBase64Url(seed),
    ticks,
    work,
    inputs,
  ];
  const body = fields.join('.');
  return `${body}.${checksum(body)}`;
}

export function checkLimit(name: keyof typeof REPLAY_LIMITS, amount: number, lower = Infinity): void {
  const limit = Math.min(REPLAY_LIMITS[name], lower);
  if (amount > limit) throw new ArcadeError('limit', `The replay is over the limit for ${name}: ${amount} > ${limit}.`);
}

/** The ticks that a replay says it has, unchecked, or 0. */
export function declaredTicks(text = ''): number {
  return Number(text.split('.')[5]) || 0;
}

/** Undoes what mail, links and spreadsheets do to a replay: escapes, breaks, unseen characters and signs round it. */
function unwrap(raw: string): string {
  let text = raw;
  try {
    text = decodeURIComponent(raw);
  } catch {
    // A stray percent sign is no escape.
  }
  return /[a-z\d](.*[a-z\d])?/is.exec(text.replace(/[\s\p{Cf}]/gu, ''))?.[0] ?? '';
}

/** Takes a replay apart without playing it. */
export function readReplay(raw: unknown): Replay {
  const malformed = (): ArcadeError => new ArcadeError('malformed', `This is not a replay: ${quote(raw)}.`);
  if (typeof raw !== 'string') throw malformed();
  checkLimit('characters', raw.length);
  const text = unwrap(raw);
  const format = Number(/^(\d{1,6})\.[a-z]/.exec(text)?.[1]);
  if (format > FORMAT) throw new ArcadeError('format', `The replay has format ${format}, from a newer release.`);
  if (format !== FORMAT) throw malformed();
  const body = text.slice(0, text.lastIndexOf('.'));
  if (text !== `${body}.${checksum(body)}`) throw new ArcadeError('checksum', 'The replay was cut or altered.');
  try {
    const [, game, revision, settingsCode, seedCode, ticks, work, inputs] = FIELDS.exec(body)!;
    const settings: unknown = JSON.parse(fromBase64Url(settingsCode));
    const seed = fromBase64Url(seedCode);
    if (isRecord(settings)) return { game, revision: +revision, settings, seed, ticks: +ticks, work: +work, inputs };
  } catch {
    // Whichever field failed, the answer is the same.
  }
  throw malformed();
}
