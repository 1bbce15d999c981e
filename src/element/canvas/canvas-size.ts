import type { ReactiveElement } from 'lit';
import { Resolution } from '../../render/resolution.js';
import type { Stage } from '../../render/stage.js';
import { Controller } from '../../ui/controller.js';

/** In CSS pixels. A box that is narrower or lower has no room for buttons over its play. */
const ROOMY = { width: 520, height: 420 };

export interface CanvasSizeOptions {
  stage: Stage;
  isVisible(): boolean;
  /** The element has another size or font. */
  onResize(): void;
  paint(): void;
}

/** Measures the canvas for the stage, and sees that it always holds a picture, as sharp as the device can keep up. */
export class CanvasSize extends Controller {
  readonly #options: CanvasSizeOptions;
  readonly #resolution = new Resolution();
  #observer?: ResizeObserver;
  #small = false;

  constructor(host: ReactiveElement, options: CanvasSizeOptions) {
    super(host);
    this.#options = options;
  }

  get small(): boolean {
    return this.#small;
  }

  /** Call this after each frame, which took `ms`. */
  keepUp(ms: number, moving: boolean): void {
    const resolution = this.#resolution;
    const { limit } = resolution;
    if (moving) resolution.note(ms, this.#options.stage.pixelRatio);
    else resolution.rest();
    if (resolution.limit !== limit) this.#fit();
  }

  /** Out of sight there are no frames, yet a printer, a screenshot or a fast scroll must find the scene. */
  hostUpdated(): void {
    if (!this.#options.isVisible()) this.#options.paint();
  }

  protected override connect(signal: AbortSignal): void {
    this.#observer = new this.window.ResizeObserver(() => this.#fit());
    // The probes change size with the font, as when a web font arrives.
    for (const selector of ['.area', '.field', '.probes']) this.#observer.observe(this.find(selector));
    this.#followPixelRatio(signal);
    this.listen(this.find('canvas'), 'contextrestored', () => this.#fit());
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
    this.#options.stage.release();
  }

  #followPixelRatio(signal: AbortSignal): void {
    const { window } = this;
    const changed = (): void => {
      this.#fit();
      this.#followPixelRatio(signal);
    };
    const query = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal });
  }

  #fit(): void {
    const { stage, onResize, paint } = this.#options;
    const { offsetWidth: width, offsetHeight: height } = this.find('.area');
    const field = this.find('.field');
    const room = { left: field.offsetLeft, top: field.offsetTop, width: field.offsetWidth, height: field.offsetHeight };
    const pixelRatio = Math.min(this.window.devicePixelRatio, this.#resolution.limit);
    stage.fit(this.find('canvas') as HTMLCanvasElement, { width, height, room }, pixelRatio);
    if (!stage.scale) return;
    const small = width < ROOMY.width || height < ROOMY.height;
    if (small !== this.#small) this.host.requestUpdate();
    this.#small = small;
    onResize();
    // Fitting has wiped the canvas.
    paint();
  }
}
