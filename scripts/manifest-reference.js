// Writes docs/reference.md from the manifest.

/** The `code` of `game-error`. */
export const ERROR_CODES = {
  attribute: 'An attribute has a value that it does not take, so its default is used.',
  picture: 'A picture failed to load, so ours is used.',
  replay: 'The replay given to `watch()` or `ghost` was refused.',
  level: 'A level was refused or failed to load.',
  storage: 'Storage is denied, full or lost. Progress stays in memory until it is back.',
  'save-damaged': 'The stored save was damaged. It is moved to a backup key.',
  'save-newer': 'The stored save is of a newer format. It is left as it is.',
};

/** The `code` of the error with which `importSave()` rejects. */
export const IMPORT_CODES = {
  'save-damaged': 'The text is not a save.',
  'save-newer': 'The save is of a newer format.',
  'save-game': "The save is another game's.",
  'save-size': 'The save is over the size limit.',
};

/** The `reason` of `verifyReplay()`, and the `code` of what the rules throw. */
export const RULES_CODES = {
  malformed: 'The text is not a replay.',
  checksum: 'The replay was cut or altered.',
  format: 'The replay is of a newer format.',
  limit: 'The replay is over a limit on size or work.',
  game: 'The game is unknown, or not the expected one.',
  revision: 'The replay is of a revision of the rules that this release lacks.',
  seed: 'The seed is not the expected one.',
  settings: 'A setting is unknown, bad, or not the expected one.',
  level: 'The level was refused.',
  mismatch: 'The inputs do not fit the run.',
  input: '`run.step()` was given an input that the game does not take.',
};

export const SCREENS = ['menu', 'ready', 'playing', 'paused', 'over', 'watching'];

const code = (text) => (text === undefined ? '' : `\`${text}\``);
const codes = (texts) => texts.map(code).join(', ');
const cell = (text = '') => text.replace(/\s*\n\s*/g, ' ').replaceAll('|', '\\|');
const row = (cells) => `| ${cells.map(cell).join(' | ')} |`;
const named = ({ name, description }) => [code(name), description];
const entries = (object) => Object.entries(object).map(([name, text]) => [code(name), text]);
const own = (items = []) => items.filter((item) => !item.inheritedFrom);

function section(heading, columns, rows, note) {
  const table = [columns, columns.map(() => '---'), ...rows].map(row).join('\n');
  return rows.length ? [`### ${heading}`, ...(note ? [note] : []), table] : [];
}

function attributeRow({ name, values, min, max, whole, type, description, default: fallback }) {
  const range = max < Number.MAX_SAFE_INTEGER ? `${whole ? 'whole, ' : ''}${min} to ${max}` : `${min} or more`;
  const kind = type.text === 'boolean' ? 'boolean' : name.endsWith('-src') ? 'URL' : 'text';
  const takes = values ? codes(values) : min === undefined ? kind : range;
  return [code(name), takes, code(fallback?.replaceAll("'", '')), description];
}

function memberRow({ kind, name, parameters = [], type, return: result, description }) {
  const call = `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
  return [code(kind === 'method' ? call : name), code((type ?? result.type).text), description];
}

function eventRow({ name, type, description }) {
  return [code(name), code(/^CustomEvent<(.*)>$/.exec(type.text)[1]), description];
}

const attributes = (items, note) =>
  section('Attributes', ['Attribute', 'Takes', 'Default', 'Does'], items.map(attributeRow), note);
const parts = (items) => section('Parts', ['Part', 'Is'], items.map(named));
const strings = (table, note) => section('String keys', ['Key', 'English'], entries(table), note);

function sharedSections(base, element, sharedStrings) {
  return [
    '## Every element',
    ...attributes(
      element.attributes.filter((attribute) => attribute.inheritedFrom),
      'Each is also a camelCase property. A bad value falls back to the default, with a `game-error`.',
    ),
    ...section(
      'Members',
      ['Member', 'Type', 'Does'],
      base.members.filter((member) => !member.attribute).map(memberRow),
      `A \`Screen\` is one of ${codes(SCREENS)}.`,
    ),
    ...section('Events', ['Event', '`detail`', 'When'], base.events.map(eventRow), 'Events bubble and are composed.'),
    ...section('Slots', ['Slot', 'Does'], base.slots.map(named), 'Other children are hidden once the tag is defined.'),
    ...parts(base.cssParts),
    ...section('CSS properties', ['Property', 'Sets'], base.cssProperties.map(named)),
    ...strings(sharedStrings, 'The `strings` attribute [replaces any of these](languages.md#your-own-wording).'),
    ...section('Error codes', ['Code', 'Means'], entries(ERROR_CODES), 'In the `detail` of `game-error`.'),
    ...section('Import errors', ['Code', 'Means'], entries(IMPORT_CODES), 'The `code` of a failed `importSave()`.'),
  ];
}

function gameSections(element, sharedStrings) {
  const { tagName, game } = element;
  const colors = own(element.cssProperties).map((property) => [...named(property), code(property.default)]);
  const actions = Object.entries(game.actions).map(([name, keys]) => [code(name), codes(keys)]);
  return [
    `## \`<${tagName}>\``,
    `${element.description} \`arcade-elements/${tagName}\` exports its class, \`${element.name}\`.`,
    ...attributes(own(element.attributes)),
    ...section('Actions', ['Action', 'Default keys'], actions, 'The names that the `keys` attribute takes.'),
    ...parts(own(element.cssParts)),
    ...section('CSS properties', ['Property', 'Sets', 'By day'], colors),
    ...strings(Object.fromEntries(Object.entries(game.strings).filter(([key, text]) => text !== sharedStrings[key]))),
  ];
}

export function writeReference(manifest) {
  const declarations = manifest.modules.flatMap((module) => module.declarations);
  const base = declarations.find((declaration) => !declaration.tagName);
  const elements = declarations.filter((declaration) => declaration.tagName);
  const links = elements.map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`);
  const blocks = [
    '# Reference',
    'Every public name. What is not listed here is private. `npm run manifest` writes this page from the source.',
    ['[Every element](#every-element)', ...links, '[Rules](#arcade-elementsrules)'].join(' · '),
    ...sharedSections(base, elements[0], base.strings),
    ...elements.flatMap((element) => gameSections(element, base.strings)),
    '## `arcade-elements/rules`',
    'It exports `createRun`, `verifyReplay` and the [Python Birds classes](python-birds-classes.md) `Actor`, `Obstacle`, `Pig`, `Bird`, `RedBird`, `YellowBird`, `Phase` and `Point`.',
    ...section(
      'Codes',
      ['Code', 'Means'],
      entries(RULES_CODES),
      'The `reason` of a refused replay, or the `code` of a thrown error.',
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
