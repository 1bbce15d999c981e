import type { Level } from '../../src/games/python-birds/rules/level.js';
import { count } from './count.js';
import type { Answer } from './solver-worker.js';

/** A shot with fewer whole degrees than this to choose from is worth a warning. */
const NARROW_WINDOW = 3;

function describeWin({ shots, windows, stars, fewest }: Extract<Answer, { verdict: 'solved' }>): string[] {
  if (!shots.length) return ['It wins itself.', 'Every pig is out before the first shot.'];
  const narrowest = Math.min(...windows);
  const notes = [
    `Aim at ${shots.map((angle) => `${angle}°`).join(', then ')}.`,
    narrowest < NARROW_WINDOW &&
      `Shot ${windows.indexOf(narrowest) + 1} is hard: it has ${count(narrowest, 'good angle')}.`,
    stars < 3 && `Three stars take two birds to spare: add ${3 - stars} more.`,
    !fewest && 'There may be a shorter way.',
  ];
  return [
    `It can be won in ${count(shots.length, 'shot')}, for ${count(stars, 'star')}.`,
    notes.filter(Boolean).join(' '),
  ];
}

/** Asks a worker whether a level can be won. */
export class Solver {
  answer?: Answer;
  #worker?: Worker;
  #failed = false;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get busy(): boolean {
    return !!this.#worker;
  }

  /** A headline and its details, or nothing before the question is asked. */
  get report(): string[] {
    const { answer } = this;
    if (this.busy) return ['Trying every angle…'];
    if (this.#failed) return ['The solver failed to run.', 'Check your connection, and ask again.'];
    if (!answer) return [];
    if (answer.verdict === 'solved') return describeWin(answer);
    return answer.verdict === 'impossible'
      ? ['It cannot be won', 'with whole degrees and one bird at a time. Add a bird, or bring the pigs within reach.']
      : ['No win was found.', 'The level is too large to search to the end, so there may still be one.'];
  }

  ask(level: Level): void {
    this.forget();
    const worker = (this.#worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }));
    const finish = (answer?: Answer): void => {
      if (worker !== this.#worker) return;
      this.forget();
      this.answer = answer;
      this.#failed = !answer;
      this.#redraw();
    };
    worker.addEventListener('message', ({ data }) => finish(data));
    worker.addEventListener('error', () => finish());
    worker.postMessage(level);
    this.#redraw();
  }

  /** Stops the search, and drops its answer. */
  forget(): void {
    this.#worker?.terminate();
    this.#worker = this.answer = undefined;
    this.#failed = false;
  }
}
