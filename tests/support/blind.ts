// A search for play that never looks at the state: inputs that repeat, bred for their score, and recordings made on
// other seeds. The tests run it small, and bench/blind.ts wide.
import { createRandom, draw, drawBetween, type Random } from '../../src/engine/random.js';
import type { Input, Rules } from '../../src/engine/rules.js';
import type { RawValues } from '../../src/engine/settings.js';
import { Run } from '../../src/engine/run.js';

/** One finger. From `phase` ticks in, it goes round its spans for ever, holding an action or, for '', nothing. */
interface Loop {
  phase: number;
  spans: { action: string; ticks: number }[];
}

/** A loop for each finger. */
export type Macro = Loop[];

export interface Arena {
  rules: Rules;
  settings: RawValues;
  /** The actions that each finger chooses between. */
  fingers: string[][];
  /** Makes a player who does look, to record. */
  createBot(seed: string): (run: Run) => Input | undefined;
  /** A run that reaches this score is stopped. */
  enough: number;
}

export interface Effort {
  /** Separate populations, so that one early success does not crowd out the rest. */
  islands: number;
  /** The random inputs that each island picks its first parents from. Most lose at once, so many can be tried. */
  newcomers: number;
  population: number;
  generations: number;
  /** The seeds that each generation is tried on. They change from one to the next. */
  trials: number;
  recordings: number;
  /** The fresh seeds that the finalists are tried on. */
  finals: number;
}

export interface Findings {
  runs: number;
  /** The highest score of any run, and what earned it. */
  highest: { score: number; macro: Macro };
  /** The best two of each island, and each recording, with their scores on the fresh seeds, lowest first. */
  finalists: { macro: Macro; scores: number[] }[];
}

/** In ticks. Short beats are drawn more often. */
const SHORTEST_BEAT = 8;
const LONGEST_BEATS = [70, 70, 130, 480];
const SURVIVING_SHARE = 0.25;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const pick = <Item>(random: Random, items: Item[]): Item => items[drawBetween(random, 0, items.length - 1)];
const seedsOf = (name: string, length: number): string[] => Array.from({ length }, (_, index) => `${name} ${index}`);

/** The score of a macro on each seed. It steps the rules themselves, since a replay of each run would double the time. */
export function scoresOf({ rules, settings, fingers, enough }: Arena, macro: Macro, seeds: string[]): number[] {
  const tapes = macro.map(({ spans }) => spans.flatMap(({ action, ticks }) => Array<string>(ticks).fill(action)));
  const input = Object.fromEntries(fingers.flat().map((action) => [action, false]));
  return seeds.map((seed) => {
    const { state } = new Run(rules, seed, settings);
    for (let tick = 0; !state.outcome && state.score < enough; tick++) {
      for (let finger = 0; finger < fingers.length; finger++) {
        const held = tapes[finger][(tick + macro[finger].phase) % tapes[finger].length];
        for (const action of fingers[finger]) input[action] = action === held;
      }
      rules.step(state, input, []);
    }
    return state.score;
  });
}

function record({ rules, settings, createBot, enough }: Arena, seed: string): Input[] {
  const run = new Run(rules, seed, settings);
  const bot = createBot(seed);
  const inputs: Input[] = [];
  while (!run.outcome && run.score < enough) {
    inputs.push({ ...bot(run) });
    run.step(inputs.at(-1));
  }
  return inputs;
}

/** Repeats a stretch of a recording, in step with it. */
function looped({ fingers }: Arena, inputs: Input[], from = 0, ticks = inputs.length): Macro {
  const stretch = inputs.slice(from, from + ticks);
  return fingers.map((actions) => {
    const spans: Loop['spans'] = [];
    for (const input of stretch) {
      const action = actions.find((name) => input[name]) ?? '';
      if (spans.at(-1)?.action === action) spans.at(-1)!.ticks++;
      else spans.push({ action, ticks: 1 });
    }
    return { phase: stretch.length - (from % stretch.length), spans };
  });
}

/** What one finger may do to a beat: tap or hold, take its actions in turn, or anything over one or two beats. */
function randomSpans(actions: string[], beat: number, random: Random): Loop['spans'] {
  const style = draw(random);
  if (style < 0.45) {
    if (actions.length > 1) return actions.map((action) => ({ action, ticks: beat }));
    const ticks = pick(random, [1, drawBetween(random, 1, beat - 1)]);
    return [
      { action: actions[0], ticks },
      { action: '', ticks: beat - ticks },
    ];
  }
  const period = beat * drawBetween(random, 1, 2);
  const cuts = Array.from({ length: drawBetween(random, 0, 5) }, () => drawBetween(random, 1, period - 1));
  const ends = [...new Set(cuts), period].sort((a, b) => a - b);
  return ends.map((end, index) => ({ action: pick(random, ['', ...actions]), ticks: end - (ends[index - 1] ?? 0) }));
}

function randomMacro({ fingers }: Arena, random: Random): Macro {
  const beat = drawBetween(random, SHORTEST_BEAT, pick(random, LONGEST_BEATS));
  return fingers.map((actions) => ({
    phase: drawBetween(random, 0, 2 * beat),
    spans: randomSpans(actions, beat, random),
  }));
}

function mutate({ fingers }: Arena, parent: Macro, random: Random): Macro {
  const macro = structuredClone(parent);
  do {
    const finger = drawBetween(random, 0, fingers.length - 1);
    const { spans } = macro[finger];
    const index = drawBetween(random, 0, spans.length - 1);
    const [span, next] = [spans[index], spans[(index + 1) % spans.length]];
    const action = pick(random, ['', ...fingers[finger]]);
    const ticks = drawBetween(random, 1, pick(random, [1, 4, 20]));
    const nudge = pick(random, [-ticks, ticks]);
    const stretch = (some: { ticks: number }, by: number): number => (some.ticks = Math.max(1, some.ticks + by));
    const shift = (loop: Loop): number => (loop.phase = Math.abs(loop.phase + nudge));
    pick<() => unknown>(random, [
      () => shift(macro[finger]),
      () => macro.forEach(shift),
      () => stretch(span, nudge),
      () => macro.forEach((loop) => stretch(pick(random, loop.spans), nudge)),
      () => [stretch(span, nudge), stretch(next, -nudge)],
      () => (span.action = action),
      () => [stretch(span, -ticks), spans.splice(index, 0, { action, ticks })],
      () => span !== next && [stretch(next, span.ticks), spans.splice(index, 1)],
    ])();
  } while (draw(random) < 0.4);
  return macro;
}

export function searchBlind(arena: Arena, effort: Effort, seed = 'search'): Findings {
  const random = createRandom(seed);
  const recordings = seedsOf('recorded', effort.recordings).map((recorded) => record(arena, recorded));
  const tally = { runs: 0, highest: { score: 0, macro: [] as Macro } };

  function play(macro: Macro, seeds: string[]): number[] {
    const scores = scoresOf(arena, macro, seeds);
    tally.runs += scores.length;
    const score = Math.max(...scores);
    if (score > tally.highest.score) tally.highest = { score, macro };
    return scores;
  }

  function newcomer(): Macro {
    if (draw(random) < 0.85) return randomMacro(arena, random);
    const inputs = pick(random, recordings);
    const from = drawBetween(random, 0, inputs.length - 1);
    return looped(arena, inputs, from, drawBetween(random, SHORTEST_BEAT, LONGEST_BEATS.at(-1)!));
  }

  function fittest(macros: Macro[], seeds: string[], count: number): Macro[] {
    const rated = macros.map((macro) => ({ macro, total: sum(play(macro, seeds)) }));
    return rated
      .sort((a, b) => b.total - a.total)
      .slice(0, count)
      .map(({ macro }) => macro);
  }

  function breed(island: string): Macro[] {
    const { newcomers, population, generations, trials } = effort;
    const keep = Math.ceil(population * SURVIVING_SHARE);
    let parents = fittest(Array.from({ length: newcomers }, newcomer), [island], population);
    for (const generation of seedsOf(island, generations)) {
      const children = Array.from({ length: population - keep }, () => mutate(arena, pick(random, parents), random));
      parents = fittest([...parents, ...children], seedsOf(generation, trials), keep);
    }
    return fittest(parents, seedsOf(`${island} last`, 4 * trials), 2);
  }

  const macros = [
    ...seedsOf(`${seed} island`, effort.islands).flatMap(breed),
    ...recordings.map((inputs) => looped(arena, inputs)),
  ];
  const fresh = seedsOf(`${seed} final`, effort.finals);
  const finalists = macros.map((macro) => ({ macro, scores: play(macro, fresh).sort((a, b) => a - b) }));
  return { ...tally, finalists };
}
