// Runs in the page: counts what a canvas is asked to draw.

const FRAMES = 240;
const PATHS_AND_TEXTS = ['fill', 'stroke', 'fillText', 'strokeText'];

/** Each is the mean of the frames that drew anything. */
export interface DrawCounts {
  /** Every method called and every property set. */
  calls: number;
  sprites: number;
  pathsAndTexts: number;
  /** Those that sprites and rectangles cover or clear. A turned one counts as the upright box round it. */
  pixels: number;
}

type Rectangle = [x: number, y: number, width: number, height: number];

function rectangleOf(name: string, values: unknown[]): Rectangle | undefined {
  if (name === 'clearRect' || name === 'fillRect') return values as Rectangle;
  if (name !== 'drawImage') return undefined;
  const [{ width, height }, ...place] = values as [HTMLCanvasElement, ...number[]];
  return (place.length === 2 ? [...place, width, height] : place.slice(-4)) as Rectangle;
}

function pixelsIn([x, y, width, height]: Rectangle, matrix: DOMMatrix, canvas: HTMLCanvasElement): number {
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => matrix.transformPoint({ x, y })));
  const span = (axis: 'x' | 'y', length: number): number => {
    const places = corners.map((corner) => corner[axis]);
    return Math.max(0, Math.min(length, Math.max(...places)) - Math.max(0, Math.min(...places)));
  };
  return span('x', canvas.width) * span('y', canvas.height);
}

/** This slows the canvas for good, so take the times first. */
export async function countDrawing(canvas: HTMLCanvasElement): Promise<DrawCounts> {
  const context = canvas.getContext('2d')!;
  const getTransform = context.getTransform.bind(context);
  const sums: DrawCounts = { calls: 0, sprites: 0, pathsAndTexts: 0, pixels: 0 };
  const members = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype as object);
  for (const [name, { value, get, set }] of Object.entries(members)) {
    const count = (...values: unknown[]): unknown => {
      const rectangle = rectangleOf(name, values);
      sums.calls++;
      if (name === 'drawImage') sums.sprites++;
      if (PATHS_AND_TEXTS.includes(name)) sums.pathsAndTexts++;
      if (rectangle) sums.pixels += pixelsIn(rectangle, getTransform(), canvas);
      return (set ?? value).apply(context, values);
    };
    if (set) Object.defineProperty(context, name, { get, set: count });
    else if (typeof value === 'function') Object.defineProperty(context, name, { value: count });
  }
  let frames = 0;
  while (frames < FRAMES) {
    const { calls } = sums;
    await new Promise(requestAnimationFrame);
    if (sums.calls > calls) frames++;
  }
  const { calls, sprites, pathsAndTexts, pixels } = sums;
  return {
    calls: calls / frames,
    sprites: sprites / frames,
    pathsAndTexts: pathsAndTexts / frames,
    pixels: pixels / frames,
  };
}
