import type { ReactiveElement } from 'lit';
import { toNumber } from '../engine/settings.js';
import { COVERS } from '../games/covers.js';
import { celOf } from '../render/own-art.js';
import { Pen } from '../render/pen.js';
import { POSTER_SIZE } from '../render/poster.js';
import type { Theme } from '../render/theme.js';
import { Controller } from '../ui/controller.js';
import { columnsFor } from './grid.js';
import { attributeOf, type Game, type Lineup } from './lineup.js';
import { posterTheme } from './poster-theme.js';

const MAX_PIXEL_RATIO = 3;

export interface PostersOptions {
  lineup: Pick<Lineup, 'games'>;
  theme: Theme;
}

/** Lays the tiles out, and paints each game's poster on its tile. Nothing here moves, so it runs no frame. */
export class Posters extends Controller {
  readonly #options: PostersOptions;
  /** The page's own pictures, by address. */
  readonly #pictures = new Map<string, HTMLImageElement>();
  /** What each canvas was last painted from. */
  readonly #painted = new WeakMap<HTMLCanvasElement, string>();
  #observer?: ResizeObserver;

  constructor(host: ReactiveElement, options: PostersOptions) {
    super(host);
    this.#options = options;
  }

  /** Whether a picture that the page names has arrived. Asking fetches it. */
  pictureOf(game: Game, name: string): HTMLImageElement | undefined {
    const src = attributeOf(game, `${name}-src`);
    if (src && !this.#pictures.has(src)) {
      const onload = (): void => this.host.requestUpdate();
      this.#pictures.set(src, Object.assign(new this.window.Image(), { onload, src }));
    }
    const picture = this.#pictures.get(src);
    return picture?.complete && picture.naturalWidth ? picture : undefined;
  }

  hostUpdated(): void {
    if (this.connected) this.#refresh();
  }

  protected override connect(): void {
    this.#observer = new this.window.ResizeObserver(() => this.#refresh());
    this.#observer.observe(this.find('.body'));
    this.listen(this.window, 'resize', () => this.#refresh());
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
  }

  #refresh(): void {
    const { games } = this.#options.lineup;
    const tiles = this.find('.tiles');
    if (!tiles.offsetWidth) return;
    tiles.style.setProperty('--_columns', `${columnsFor(games.length, tiles.offsetWidth, tiles.offsetHeight)}`);
    tiles.querySelectorAll('canvas').forEach((canvas, index) => games[index] && this.#paint(canvas, games[index]));
  }

  #paint(canvas: HTMLCanvasElement, game: Game): void {
    const { poster, palette = {} } = COVERS[game.localName];
    const theme = posterTheme(this.#options.theme, game, palette, this.find('.probe'));
    const ratio = Math.min(this.window.devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [canvas.offsetWidth * ratio, canvas.offsetHeight * ratio].map(Math.round);
    const [background, player] = ['background', 'player'].map((name) => this.pictureOf(game, name));
    const frames = Math.max(1, toNumber(attributeOf(game, 'player-frames')) || 1);
    const source = JSON.stringify([game.localName, theme, width, height, background?.src, player?.src, frames]);
    const context = canvas.getContext('2d');
    if (!context || source === this.#painted.get(canvas)) return;
    this.#painted.set(canvas, source);
    Object.assign(canvas, { width, height });

    const scale = Math.min(width / POSTER_SIZE.width, height / POSTER_SIZE.height);
    const box = { left: -width / scale / 2, top: -height / scale, right: width / scale / 2, bottom: 0 };
    const pen = new Pen(context, theme);
    context.setTransform(scale, 0, 0, scale, width / 2, height);
    context.imageSmoothingEnabled = !theme.pixelated;
    if (background) pen.cover(background, box.left, box.top, 2 * box.right, -box.top);
    else poster?.drawScene(pen, theme, box);
    if (player && poster) celOf({ name: 'player', picture: player, frames }, poster.heroBounds, 0, 'bottom').paint(pen);
    else poster?.drawHero(pen, theme.colors);
  }
}
