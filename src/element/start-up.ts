import type { ReactiveElement } from 'lit';
import { Controller } from '../ui/controller.js';

/** Unlike a timer, a message is neither slowed in a hidden tab nor stopped by a test's fake clock. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * Does the slow part of an element's first appearance in short tasks, so that the page can answer its visitor between
 * them. The element has its size and its members meanwhile, and shows once it is whole.
 */
export class StartUp extends Controller {
  readonly #steps: Iterator<void>;
  #finished?: Promise<void>;

  /** Each `yield` of `steps` ends a task. */
  constructor(host: ReactiveElement, steps: Iterator<void>) {
    super(host);
    this.#steps = steps;
  }

  /** It is undefined until the element has first entered a document. */
  get finished(): Promise<void> | undefined {
    return this.#finished;
  }

  protected override connect(): void {
    this.#finished ??= this.#run();
    // A page may print itself as soon as it has loaded.
    this.listen(this.window, 'beforeprint', () => {
      while (!this.#steps.next().done);
    });
  }

  async #run(): Promise<void> {
    do await nextTask();
    while (!this.#steps.next().done);
  }
}
