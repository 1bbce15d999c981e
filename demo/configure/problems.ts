// What is wrong with a design, by the name of the field that can mend it.
import { isPicker } from '../shared/games.js';
import { boardOf } from './board.js';
import { describeSyntax, toCssValue } from './css-values.js';
import { soundsLeftOut, type Design } from './design.js';

export interface Problem {
  /** What became of the setting. It follows the field's label, as in "Speed is not used". */
  outcome: string;
  reason: string;
}

type Entry = [field: string, problem: Problem];

const unused = (field: string, reason: string): Entry => [field, { outcome: 'is not used', reason }];

function propertyProblems({ game, typed }: Design): Entry[] {
  return game.properties
    .filter((property) => toCssValue(property, typed[property.name] ?? '') === undefined)
    .map((property) => unused(property.name, `This takes ${describeSyntax(property)}.`));
}

function boardProblems(design: Design): Entry[] {
  if (design.typed.leaderboard !== 'server' || isPicker(design.game) || boardOf(design)) return [];
  return [unused('leaderboard-src', 'This takes an address such as https://scores.example.com/boards/spring.')];
}

function prizeProblems({ game, typed }: Design): Entry[] {
  const given =
    isPicker(game) || typed.goal?.trim() ? [] : ['prize-text', 'prize-code'].filter((name) => typed[name]?.trim());
  return given.map((name) => unused(name, 'Nobody can win it until you give a score to reach.'));
}

function soundProblems(design: Design): Entry[] {
  return soundsLeftOut(design).map((field) => {
    const reason = `The preview and the code have room for 3 MB of sounds in all, and ${design.files[field].name} does not fit. Download the folder, or choose shorter sounds.`;
    return [field, { outcome: 'is only in the downloaded folder', reason }];
  });
}

/** A refused file leaves its field as it was. */
function refusal({ files }: Design, field: string, why: string): Entry {
  const reason = files[field] ? `${why} ${files[field].name} is still used.` : why;
  return [field, { outcome: 'has not changed', reason }];
}

/** `reported` is what the game said of its attributes, and `refused` is why a field's last file was turned away. */
export function problemsOf(
  design: Design,
  reported: Map<string, string>,
  refused: Map<string, string>,
): Map<string, Problem> {
  return new Map([
    ...[...reported].map(([field, message]) => unused(field, message)),
    ...propertyProblems(design),
    ...boardProblems(design),
    ...prizeProblems(design),
    ...soundProblems(design),
    ...[...refused].map(([field, why]) => refusal(design, field, why)),
  ]);
}
