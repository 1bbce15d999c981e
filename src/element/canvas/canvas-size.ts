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
  #started = false;
  /** The measurements that the canvas was last fitted to. */
  #fitted = '';

  constructor(host: ReactiveElement, options: CanvasSizeOptions) {
    super(host);
    this.#options = options;
  }

  get small(): boolean {
    return this.#small;
  }

  /** Until this is called, the canvas has no size. */
  start(): void {
    this.#started = true;
    if (this.connected) this.#fit();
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
    this.listen(this.find('canvas'), 'contextrestored', () => {
      this.#fitted = '';
      this.#fit();
    });
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
    this.#fitted = '';
    this.#options.stage.release();
  }

  get #letterSize(): number[] {
    const { width, height } = this.find('.probes').getBoundingClientRect();
    return [width, height];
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
    if (!this.#started) return;
    const { stage, onResize, paint } = this.#options;
    const { offsetWidth: width, offsetHeight: height } = this.find('.area');
    const field = this.find('.field');
    const room = { left: field.offsetLeft, top: field.offsetTop, width: field.offsetWidth, height: field.offsetHeight };
    const pixelRatio = Math.min(this.window.devicePixelRatio, this.#resolution.limit);
    // Fitting drops every sprite, and the observer's first report is of a size that may be known already.
    const measurements = JSON.stringify([width, height, room, pixelRatio, this.#letterSize]);
    if (measurements === this.#fitted) return;
    this.#fitted = measurements;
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
