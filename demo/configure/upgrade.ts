// Brings a design from release 0.1.0, whether stored in a browser or downloaded, to today's form with the same look.
import { toCssValue } from './css-values.js';
import { framesField, hasAttribute, pictureOf, tintOf, without, type Design } from './design.js';
import { tintsFrom, type Tint } from './palette.js';
import type { GameInfo } from '../shared/games.js';

/** That release's games took a picture for a strip if it was within this much of a whole number of boxes wide. */
const STRIP_TOLERANCE = 0.12;
/** The width of a figure's box over its height, where it was not square. */
const BOX_ASPECTS: Record<string, number> = {
  'blappy-fird player-src': 56 / 43,
  'the-runner snail-src': 54 / 27,
  'the-runner fly-src': 63 / 30,
};
/** A picture on a site that does not answer must not keep the design from opening. */
const PICTURE_TIMEOUT_MS = 8000;

/** A picture's width over its height, or NaN if it does not load. */
function aspectOf(url: string): Promise<number> {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { src: url });
    image.onload = (): void => resolve(image.naturalWidth / image.naturalHeight);
    image.onerror = (): void => resolve(NaN);
    setTimeout(resolve, PICTURE_TIMEOUT_MS, NaN);
  });
}

/** The number of frames that each picture was cut into. A design may hold pictures for other games than its own. */
async function guessFrames(design: Design, games: GameInfo[]): Promise<Design['typed']> {
  const guessed: Design['typed'] = {};
  async function guess(field: string): Promise<void> {
    const game = [design.game, ...games].find((each) => hasAttribute(each, framesField(field)));
    if (!game || !field.endsWith('-src') || !pictureOf(design, field)) return;
    const boxes = (await aspectOf(pictureOf(design, field))) / (BOX_ASPECTS[`${game.tag} ${field}`] ?? 1);
    const frames = Math.round(boxes);
    if (frames > 1 && Math.abs(boxes - frames) <= STRIP_TOLERANCE) guessed[framesField(field)] = String(frames);
  }
  await Promise.all(Object.keys({ ...design.typed, ...design.files }).map(guess));
  return guessed;
}

/** The design under `tint`, less the typed colours that the tint now gives. */
export function withTint(design: Design, tint?: Tint): Design {
  const tinted = { ...design, tint };
  const given = design.game.properties
    .filter((each) => tintOf(tinted, each) && tintOf(tinted, each) === toCssValue(each, design.typed[each.name] ?? ''))
    .map(({ name }) => name);
  return { ...tinted, typed: without(design.typed, given) };
}

/** That release wrote a tint's colours out as if they had been typed, so they could not follow the theme. */
function recoverTint(design: Design): Design {
  const { game, typed, files } = design;
  const changesNothing = (tint: Tint): boolean =>
    tint[0] === typed['--arcade-accent'] &&
    game.properties.every((property) => typed[property.name] || !tintOf({ ...design, tint }, property));
  const tint = Object.values(files)
    .flatMap(({ colors }) => tintsFrom(colors))
    .find(changesNothing);
  return withTint(design, tint);
}

export async function upgradeDesign(design: Design, games: GameInfo[]): Promise<Design> {
  return recoverTint({ ...design, typed: { ...(await guessFrames(design, games)), ...design.typed } });
}
