import { isLight } from './color.js';
import { Pen, slab } from './pen.js';
import { readPixels } from './pixels.js';
import type { Theme } from './theme.js';

/** The shape that link previews and chats show whole. */
const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 36;
const MAX_SCENE = { width: 640, height: HEIGHT - 2 * MARGIN };
const CORNER = 32;
const WORDS_WIDTH = WIDTH - MAX_SCENE.width - 3 * MARGIN;
/** A logo's tone is judged at this many pixels each way. */
const LOGO_SAMPLE = 64;

export interface ResultCard {
  title: string;
  scoreLabel: string;
  score: string;
  /** Where to play. */
  site: string;
  /** The game as it stands. */
  scene?: HTMLCanvasElement;
  logo?: HTMLImageElement;
}

/** The whole scene, as large as fits. Gives where it ends on the right. */
function drawScene(pen: Pen, { colors }: Theme, scene?: HTMLCanvasElement): number {
  if (!scene?.width || !scene.height) return 0;
  const scale = Math.min(MAX_SCENE.width / scene.width, MAX_SCENE.height / scene.height);
  const [width, height] = [scene.width * scale, scene.height * scale];
  const box = [MARGIN + (MAX_SCENE.width - width) / 3, (HEIGHT - height) / 2, width, height] as const;
  pen.shape(slab(...box, CORNER), colors.sky, () => pen.context.drawImage(scene, ...box), 6);
  return box[0] + width;
}

/** A logo that is mostly as dark as a dark card, or as light as a light one, stands on a plate of the opposite tone. */
function drawLogo(pen: Pen, logo: HTMLImageElement, left: number, isCardLight: boolean): void {
  const pixels = readPixels(logo, LOGO_SAMPLE, LOGO_SAMPLE) ?? [];
  let lightness = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    const brightness = (0.3 * pixels[at] + 0.59 * pixels[at + 1] + 0.11 * pixels[at + 2]) / 255;
    lightness += pixels[at + 3] * (brightness - (isCardLight ? 0.75 : 0.35));
  }
  if (isCardLight ? lightness > 0 : lightness < 0)
    pen.fill(slab(left, MARGIN, WORDS_WIDTH, 184, CORNER), isCardLight ? '#1a1a26' : '#ffffff');
  pen.picture(logo, left + 20, MARGIN + 17, WORDS_WIDTH - 40, 150);
}

/** A picture of a result, in the theme's colours and font, over `backdrop` where those are see-through. */
export function drawResultCard(canvas: HTMLCanvasElement, theme: Theme, backdrop: string, card: ResultCard): void {
  const { colors, font } = theme;
  const context = Object.assign(canvas, { width: WIDTH, height: HEIGHT }).getContext('2d')!;
  const pen = new Pen(context, theme);
  pen.fill(slab(0, 0, WIDTH, HEIGHT), colors.panel);
  const middle = (drawScene(pen, theme, card.scene) + WIDTH) / 2;
  const left = middle - WORDS_WIDTH / 2;
  /** One line, made smaller until it fits. */
  const drawLine = (text: string, y: number, size: number, color: string): void => {
    context.font = `800 ${size}px ${font}`;
    pen.text(text, middle, y, size * Math.min(1, (WORDS_WIDTH - MARGIN) / context.measureText(text).width), color);
  };
  if (card.logo) drawLogo(pen, card.logo, left, !isLight(colors.text));
  else drawLine(card.title, 130, 68, colors.text);
  pen.shape(slab(left, 240, WORDS_WIDTH, 250, CORNER), colors.accent, undefined, 6);
  drawLine(card.scoreLabel, 292, 40, colors.accentText);
  drawLine(card.score, 398, 150, colors.accentText);
  drawLine(card.site, 555, 34, colors.text);
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = backdrop;
  context.fillRect(0, 0, WIDTH, HEIGHT);
}
