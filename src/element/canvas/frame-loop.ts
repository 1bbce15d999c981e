import type { ReactiveElement } from 'lit';
import { Controller } from '../../ui/controller.js';

/** A longer gap between frames is a stall, and is not caught up. */
const MAX_FRAME_MS = 100;

export interface FrameLoopOptions {
  isVisible(): boolean;
  /** Plays and draws one frame of `ms`, and says whether another is needed. */
  frame(ms: number, now: number): boolean;
  onRunning(running: boolean): void;
}

/** The frame loop. It runs only while something moves, and any change must `wake` it. */
export class FrameLoop extends Controller {
  readonly #options: FrameLoopOptions;
  #request = 0;
  #lastFrame?: number;
  /** The window that frames are asked of, which the element may since have left. */
  #window?: Window;

  constructor(host: ReactiveElement, options: FrameLoopOptions) {
    super(host);
    this.#options = options;
  }

  /** Asks for a frame. If nobody could see one, the loop stops instead. */
  wake(): void {
    if (!this.connected || !this.#options.isVisible()) return this.#stop();
    this.#request ||= this.#window!.requestAnimationFrame(this.#onFrame);
    this.#options.onRunning(true);
  }

  protected override connect(): void {
    this.#window = this.window;
  }

  protected override disconnect(): void {
    this.#stop();
  }

  #stop(): void {
    this.#window?.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastFrame = undefined;
    this.#options.onRunning(false);
  }

  readonly #onFrame = (now: number): void => {
    const ms = Math.min(now - (this.#lastFrame ?? now), MAX_FRAME_MS);
    this.#request = 0;
    this.#lastFrame = now;
    if (this.#options.frame(ms, now)) this.wake();
    if (!this.#request) this.#stop();
  };
}
