// The editor's form as one flat record of text, and the way from a board to it and back. Being flat, two people's
// changes to it can be compared and joined key by key.
import games from 'virtual:games';
import { withScheme } from '../../../../demo/configure/address.js';
import { attributesOf, declarationsOf, soundField, SUGGESTED } from '../../../../demo/configure/design.js';
import type { ChosenFile, Design } from '../../../../demo/configure/design.js';
import type { GameInfo } from '../../../../demo/shared/games.js';
import { isLookAttribute } from '../../../../src/embed/look.js';
import { readPairs } from '../../../../src/engine/pairs.js';
import { toNumber, wholeNumberIn } from '../../../../src/engine/settings.js';
import { toField, type FieldType } from '../../../../src/leaderboard/declared-fields.js';
import { isTimed } from '../../../../src/leaderboard/game.js';
import { toAttributeName } from '../../../../src/ui/attributes.js';
import { UPLOADED } from '../../src/campaigns/file-types.js';
import type { BoardConfig } from '../../src/schema/board.js';

/** A board's own fields by name, and for the configurator's controls `tint`, `typed.<name>` and `file.<name>`. */
export type Values = Record<string, string>;

/** One of the form's fields as it is being written. `values.fields` has the list, as JSON. */
export interface Question {
  name: string;
  type: FieldType;
  label: string;
  required: boolean;
  /** One on each line. */
  options: string;
}

const TEXTS = ['game', 'title', 'intro', 'prize', 'sharedCoupon', 'lang', 'period', 'timeZone', 'tokenSecret'] as const;
const DATES = ['opens', 'closes'] as const;
const COUNTS = ['tries', 'couponsPerAddress', 'mailsPerNetwork', 'ticketMinutes'] as const;
const LINKS = ['terms', 'privacy'] as const;

export const gameOf = (tag: string): GameInfo => games.find((game) => game.tag === tag)!;

export const questionsOf = (values: Values): Question[] => JSON.parse(values.fields) as Question[];

export const asksForEmail = (values: Values): boolean => questionsOf(values).some(({ type }) => type === 'email');

const linesOf = (text = ''): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function slugOf(text: string): string {
  const plain = text.toLowerCase().replaceAll('ß', 'ss').normalize('NFKD').replace(/\p{M}/gu, '');
  return plain
    .replace(/[^a-z\d_]+/g, '-')
    .slice(0, 64)
    .replace(/^[-_]+|-+$/g, '');
}

/** The id that was typed, or else one made from the headline. A copy is named after its model until its headline changes. */
export function idOf({ id = '', title, modelId, modelTitle }: Values): string {
  const made = slugOf(modelId && title === modelTitle ? `${modelId.slice(0, 59)}-copy` : title);
  return slugOf(id) || (/[a-z]/.test(made) ? made : 'campaign');
}

export const isDesignKey = (key: string): boolean => /^(typed\.|file\.|tint$)/.test(key);

export function designOf(values: Values): Design {
  const under = (prefix: string): [string, string][] =>
    Object.entries(values).flatMap(([key, text]) =>
      text && key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [],
    );
  return {
    game: gameOf(values.game),
    typed: Object.fromEntries(under('typed.')),
    files: Object.fromEntries(under('file.').map(([name, json]) => [name, JSON.parse(json) as ChosenFile])),
    tint: values.tint ? (JSON.parse(values.tint) as Design['tint']) : undefined,
    folder: '',
    darkPage: false,
  };
}

export function valuesOfDesign({ typed, files, tint }: Pick<Design, 'typed' | 'files' | 'tint'>): Values {
  return Object.fromEntries([
    ...Object.entries(typed).map(([name, text]) => [`typed.${name}`, text]),
    ...Object.entries(files).map(([name, file]) => [`file.${name}`, JSON.stringify(file)]),
    ['tint', JSON.stringify(tint) ?? ''],
  ]);
}

function designOfBoard({ look, settings }: Partial<BoardConfig>): Pick<Design, 'typed' | 'files'> {
  const { sounds = '', ...rest } = look ?? {};
  const design: Pick<Design, 'typed' | 'files'> = { typed: {}, files: {} };
  /** Says whether the value is an uploaded file. */
  function takeFile(field: string, url: string, kind: string): boolean {
    const extension = UPLOADED.exec(url)?.[1];
    if (extension) design.files[field] = { id: url, name: `Your ${kind} (${extension})`, url, extension };
    return !!extension;
  }
  for (const [name, value] of Object.entries(rest)) {
    if (!name.endsWith('-src') || !takeFile(name, value, 'picture')) design.typed[name] = value;
  }
  const elsewhere = readPairs(sounds)!.filter(([sound, url]) => !takeFile(soundField(sound), url, 'sound'));
  design.typed.sounds = elsewhere.map((pair) => pair.join(': ')).join('; ');
  for (const [name, value] of Object.entries(settings ?? {}).filter(([, value]) => value !== null)) {
    design.typed[toAttributeName(name)] = typeof value === 'object' ? JSON.stringify(value) : String(value);
  }
  return design;
}

export function valuesOf(config: Partial<BoardConfig>): Values {
  const { game, goal, origins = [], approveNames, confirmEmail, webhook, fields = [] } = config;
  const questions = fields.map(toField).map(({ name, type, label = '', required = false, options = [] }): Question => {
    return { name, type, label, required, options: options.join('\n') };
  });
  return {
    ...Object.fromEntries([...TEXTS, ...DATES, ...COUNTS, ...LINKS].map((key) => [key, String(config[key] ?? '')])),
    goal: goal ? String(isTimed(game) ? goal / 10 : goal) : '',
    origins: origins.join('\n'),
    approveNames: approveNames ? 'true' : '',
    confirmEmail: String(confirmEmail ?? ''),
    'webhook.url': webhook?.url ?? '',
    'webhook.secret': webhook?.secret ?? '',
    fields: JSON.stringify(questions),
    ...valuesOfDesign(designOfBoard(config)),
  };
}

/** Text that is no count is sent as it is, and the server says what is wrong with it. */
function countOf(text: string): number | string | undefined {
  return text.trim() ? (wholeNumberIn(0, Infinity, null).read(text) ?? text) : undefined;
}

/** A timed game's goal is typed in seconds or as 1:30, and its scores are tenths. */
function goalOf({ game, goal }: Values): number | string | undefined {
  const [, minutes = 0, rest] = /^(?:\s*(\d+):)?(.*)$/.exec(goal)!;
  const seconds = Number(minutes) * 60 + toNumber(rest);
  return isTimed(game) && seconds >= 0 ? Math.round(seconds * 10) : countOf(goal);
}

/** The board as the route takes it. Only the server checks it. */
export function boardOf(values: Values): object {
  const design = designOf(values);
  const attributes = attributesOf(design);
  const rules = attributes.filter(([name]) => !isLookAttribute(name));
  const url = withScheme(values['webhook.url'].trim());
  return {
    ...Object.fromEntries(TEXTS.map((key) => [key, values[key].trim() || undefined])),
    // A time whose day has been cleared is no date.
    ...Object.fromEntries(DATES.map((key) => [key, values[key].replace(/^T.*/, '') || undefined])),
    ...Object.fromEntries(COUNTS.map((key) => [key, countOf(values[key])])),
    ...Object.fromEntries(LINKS.map((key) => [key, withScheme(values[key].trim())])),
    goal: goalOf(values),
    origins: values.origins.match(/[^\s,;]+/g)?.map(withScheme),
    approveNames: !!values.approveNames,
    confirmEmail: values.confirmEmail && asksForEmail(values) ? values.confirmEmail === 'true' : undefined,
    webhook: url ? { url, secret: values['webhook.secret'] } : undefined,
    fields: questionsOf(values).map((field) => ({
      ...field,
      options: field.type === 'select' ? linesOf(field.options) : undefined,
    })),
    settings: Object.fromEntries(
      rules.map(([name, value]) => [name.replace(/-(.)/g, (_, first: string) => first.toUpperCase()), value]),
    ),
    look: Object.fromEntries([...attributes.filter(([name]) => isLookAttribute(name)), ...declarationsOf(design)]),
  };
}

export function exampleValues(): Values {
  return valuesOf({
    game: 'blappy-fird',
    title: 'Play and win',
    intro: 'Reach the goal, and your code appears at once.',
    prize: '10% off your next order',
    goal: 5,
    sharedCoupon: 'WELCOME10',
    couponsPerAddress: 5,
    mailsPerNetwork: 30,
    tries: 5,
    lang: 'en',
    period: 'all',
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    fields: [
      { name: 'email', type: 'email', required: true },
      { name: 'consent', type: 'consent', label: 'Send me news and offers by email.' },
    ],
    look: SUGGESTED,
  });
}

/** A copy may be for another time and another client, so it takes neither the dates, the webhook nor what is secret. */
export function copiedValues(config: BoardConfig, id: string): Values {
  const model = { modelId: id, modelTitle: config.title ?? '' };
  return {
    ...valuesOf({ ...config, webhook: undefined }),
    ...model,
    opens: '',
    closes: '',
    sharedCoupon: '',
    tokenSecret: '',
  };
}
