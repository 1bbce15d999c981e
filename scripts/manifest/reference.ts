// Writes docs/reference.md from the manifest.
import { SCREENS } from '../../src/session/events.js';
import { ERROR_CODES, IMPORT_CODES, RULES_CODES } from './codes.js';
import {
  gamesIn,
  leaderboardIn,
  pickerIn,
  type Attribute,
  type Declaration,
  type GameDeclaration,
  type Manifest,
  type Member,
  type Named,
} from './types.js';

type Table = Record<string, string>;

const code = (text?: string) => (text === undefined ? '' : `\`${text}\``);
const codes = (texts: readonly string[]) => texts.map(code).join(', ');
const cell = (text = '') => text.replace(/\s*\n\s*/g, ' ').replaceAll('|', '\\|');
const row = (cells: string[]) => `| ${cells.map(cell).join(' | ')} |`;
const named = ({ name, description }: Named) => [code(name), description];
const entries = (object: Table) => Object.entries(object).map(([name, text]) => [code(name), text]);
const own = <Item extends Named>(items: Item[] = []) => items.filter((item) => !item.inheritedFrom);

function section(heading: string, columns: string[], rows: string[][], note?: string): string[] {
  const table = [columns, columns.map(() => '---'), ...rows].map(row).join('\n');
  return rows.length ? [`### ${heading}`, ...(note ? [note] : []), table] : [];
}

function attributeRow({ name, values, min, max, whole, type, description, default: fallback }: Attribute): string[] {
  const range = max! < Number.MAX_SAFE_INTEGER ? `${whole ? 'whole, ' : ''}${min} to ${max}` : `${min} or more`;
  const kind = type.text === 'boolean' ? 'boolean' : /\bsrc$/.test(name) ? 'URL' : 'text';
  const takes = values ? codes(values) : min === undefined ? kind : range;
  return [code(name), takes, code(fallback?.replaceAll("'", '')), description];
}

function memberRow({ kind, name, parameters = [], type, return: result, description }: Member): string[] {
  const call = `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  return [code(kind === 'method' ? call : name), code((type ?? result!.type).text), description];
}

function eventRow({ name, type, description }: Declaration['events'][number]): string[] {
  return [code(name), code(/^CustomEvent<(.*)>$/.exec(type.text)![1]), description];
}

const attributes = (items: Attribute[], note?: string) =>
  section('Attributes', ['Attribute', 'Takes', 'Default', 'Does'], items.map(attributeRow), note);
const parts = (items: Named[]) => section('Parts', ['Part', 'Is'], items.map(named));
const strings = (table: Table, note?: string) => section('String keys', ['Key', 'English'], entries(table), note);

function sharedSections(base: Declaration, element: Declaration, sharedStrings: Table): string[] {
  return [
    '## Every element',
    ...attributes(
      element.attributes.filter((attribute) => attribute.inheritedFrom),
      'Each attribute is also a camelCase property. An invalid value falls back to the default, and fires `game-error`.',
    ),
    ...section(
      'Members',
      ['Member', 'Type', 'Does'],
      base.members.filter((member) => !member.attribute).map(memberRow),
      `A \`Screen\` is one of ${codes(SCREENS)}.`,
    ),
    ...section('Events', ['Event', '`detail`', 'When'], base.events.map(eventRow), 'Events bubble and are composed.'),
    ...section(
      'Slots',
      ['Slot', 'Does'],
      base.slots.map(named),
      'Children that are in none of these slots are hidden once the element is defined.',
    ),
    ...parts(base.cssParts),
    ...section('CSS properties', ['Property', 'Sets'], base.cssProperties.map(named)),
    ...strings(sharedStrings, 'The `strings` attribute [replaces any of these](languages.md#your-own-wording).'),
    ...section(
      'Error codes',
      ['Code', 'Means'],
      entries(ERROR_CODES),
      'The `game-error` event has one of these in `detail.code`.',
    ),
    ...section(
      'Import errors',
      ['Code', 'Means'],
      entries(IMPORT_CODES),
      'When `importSave()` rejects, its error has one of these in `code`.',
    ),
  ];
}

function gameSections(element: GameDeclaration, sharedStrings: Table): string[] {
  const { tagName, game } = element;
  const colors = own(element.cssProperties).map((property) => [...named(property), code(property.default)]);
  const actions = Object.entries(game.actions).map(([name, keys]) => [code(name), codes(keys)]);
  return [
    `## \`<${tagName}>\``,
    `${element.description} \`arcade-elements/${tagName}\` exports its class, \`${element.name}\`.`,
    ...attributes(own(element.attributes)),
    ...section('Actions', ['Action', 'Default keys'], actions, 'The `keys` attribute takes these action names.'),
    '### Sounds',
    `The \`sounds\` attribute takes these names: ${codes(game.sounds)}.`,
    ...parts(own(element.cssParts)),
    ...section('CSS properties', ['Property', 'Sets', 'In the day theme'], colors),
    ...strings(Object.fromEntries(Object.entries(game.strings).filter(([key, text]) => text !== sharedStrings[key]))),
  ];
}

/** `guide` is a link to the element's own page, and `onBadValue` ends the note on its attributes. */
function otherSections(element: Declaration, guide: string, onBadValue: string): string[] {
  const { tagName, description, name } = element;
  return [
    `## \`<${tagName}>\``,
    `${description} \`arcade-elements/${tagName}\` exports its class, \`${name}\`. It is not a game, so [Every element](#every-element) does not apply to it. ${guide} is its guide.`,
    ...attributes(element.attributes, `A bad value falls back to the default, ${onBadValue}.`),
    ...section('Events', ['Event', '`detail`', 'When'], element.events.map(eventRow)),
    ...section('Slots', ['Slot', 'Does'], element.slots?.map(named) ?? []),
    ...parts(element.cssParts),
    ...section('CSS properties', ['Property', 'Sets'], element.cssProperties.map(named)),
    ...strings(element.strings!),
  ];
}

export function writeReference(manifest: Manifest): string {
  const [base] = manifest.modules[0].declarations;
  const elements = gamesIn(manifest);
  const leaderboard = leaderboardIn(manifest);
  const picker = pickerIn(manifest);
  const links = [...elements, leaderboard, picker].map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`);
  const blocks = [
    '# Reference',
    'Use this page to look up an attribute, method, event, slot, CSS part or text. Anything that it does not list is private. A run is one game, from Play to game over, and a [replay](replays.md) is the record of a run, as text. `npm run manifest` writes this page from the source.',
    ['[Every element](#every-element)', ...links, '[Rules](#arcade-elementsrules)'].join(' · '),
    ...sharedSections(base, elements[0], base.strings!),
    ...elements.flatMap((element) => gameSections(element, base.strings!)),
    ...otherSections(leaderboard, '[Leaderboards](leaderboard.md)', 'with a warning in the console'),
    ...otherSections(picker, '[An arcade in one tag](picker.md)', 'and fires `game-error`'),
    '## `<arcade-campaign>`',
    'It shows a campaign from its address alone, and comes only as the script `arcade-campaign.js`. [Campaigns](campaigns.md#arcade-campaign) lists its attributes `src`, `storage`, `token` and `script`, and its event `campaign-error`.',
    '## `arcade-loader.js`',
    'It fetches the script of each of these tags when the tag comes near the screen. [Loading games late](loader.md) describes it, and the attribute `script` that it reads on any of them.',
    '## `arcade-elements/testing`',
    'It exports `playTo` and `lose`, with which [the tests of your page](testing-your-page.md) play a game.',
    '## `arcade-elements/rules`',
    'It exports `createRun`, `verifyReplay` and the [Python Birds classes](python-birds-classes.md) `Actor`, `Obstacle`, `Pig`, `Bird`, `RedBird`, `YellowBird`, `Phase` and `Point`.',
    ...section(
      'Codes',
      ['Code', 'Means'],
      entries(RULES_CODES),
      'Each code is the `reason` that `verifyReplay` gives for refusing a replay, or the `code` of a thrown error.',
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
