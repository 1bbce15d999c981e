const MAX_STEPS = 500;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A value with undo and redo. */
export class Timeline<Value> {
  present: Value;
  #past: Value[];
  #future: Value[];
  #gesture?: unknown;

  constructor(present: Value, past: Value[] = [], future: Value[] = []) {
    this.present = present;
    this.#past = past;
    this.#future = future;
  }

  /** The present and the nearest `count` steps each way, in the form that the constructor takes. */
  nearest(count: number): [present: Value, past: Value[], future: Value[]] {
    return [this.present, this.#past.slice(-count), this.#future.slice(-count)];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes that name the same gesture in a row, as those of one drag do, are one step. */
  commit(value: Value, gesture?: unknown): void {
    if (same(value, this.present)) return;
    this.cancel(gesture);
    // A gesture that has come back to where it began leaves no step.
    if (same(value, this.present)) return;
    this.#past = [...this.#past.slice(1 - MAX_STEPS), this.present];
    this.#future = [];
    this.#gesture = gesture;
    this.present = value;
  }

  /** Takes back what a gesture has done, if it was the last. */
  cancel(gesture: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) return;
    this.present = this.#past.pop()!;
    this.#gesture = undefined;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Value[], to: Value[]): void {
    if (!from.length) return;
    to.push(this.present);
    this.present = from.pop()!;
    this.#gesture = undefined;
  }
}
