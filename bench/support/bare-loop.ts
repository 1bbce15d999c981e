// Runs in the page: films the sprites that a playing game draws, and then draws just those, with no game.

const FILM_FRAMES = 240;

interface Stroke {
  sprite: HTMLCanvasElement;
  place: [x: number, y: number];
  /** With none, it is the last stroke's. */
  transform?: DOMMatrix;
  opacity: number;
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A game frees its sprites when it leaves the page. */
function copyOf(source: HTMLCanvasElement): HTMLCanvasElement {
  const copy = Object.assign(document.createElement('canvas'), { width: source.width, height: source.height });
  copy.getContext('2d')!.drawImage(source, 0, 0);
  return copy;
}

async function film(context: CanvasRenderingContext2D): Promise<Stroke[][]> {
  const copies = new Map<HTMLCanvasElement, HTMLCanvasElement>();
  const frames: Stroke[][] = [];
  let strokes: Stroke[] = [];
  let last = '';
  const drawImage = (source: HTMLCanvasElement, ...place: Stroke['place']): void => {
    if (!copies.has(source)) copies.set(source, copyOf(source));
    const matrix = context.getTransform();
    const transform = strokes.length && `${matrix}` === last ? undefined : matrix;
    last = `${matrix}`;
    strokes.push({ sprite: copies.get(source)!, place, transform, opacity: context.globalAlpha });
  };
  Object.assign(context, { drawImage });
  while (frames.length < FILM_FRAMES) {
    await nextFrame();
    if (strokes.length) frames.push(strokes);
    strokes = [];
  }
  return frames;
}

/** Replaces a playing game by the bare loop, on a canvas of the same size. `stop` ends the game's player. */
export async function replaceByBareLoop(game: HTMLElement, stop: () => void): Promise<void> {
  const original = game.shadowRoot!.querySelector('canvas')!;
  const frames = await film(original.getContext('2d')!);
  const canvas = copyOf(original);
  const context = canvas.getContext('2d')!;
  stop();
  game.replaceWith(canvas);
  let count = 0;
  const draw = (): void => {
    // Without this the browser would first copy the last frame, and the loop would be slower than it need be.
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const { sprite, place, transform, opacity } of frames[count++ % frames.length]) {
      if (transform) context.setTransform(transform);
      if (opacity < 1) context.globalAlpha = opacity;
      context.drawImage(sprite, ...place);
      if (opacity < 1) context.globalAlpha = 1;
    }
    requestAnimationFrame(draw);
  };
  draw();
}
