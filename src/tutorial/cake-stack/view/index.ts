import type { Scene, GameSound, View } from '../../../kit.js';
import { drawCherry, drawLayer, drawTable, drawWall, LAYER_HEIGHT } from '../art/cake.js';
import type { CakeState, Layer } from '../rules/index.js';

export const FIELD = { width: 480, height: 480 };
const MIDDLE = FIELD.width / 2;
const PLATE_Y = 410;
/** The cake grows to this many layers on screen, and after that the view climbs with it. */
const LAYERS_ON_SHOW = 4;
const HOVER = 14;
const SETTLE_MS = 220;
/** The menu shows a finished cake, between its title and its button. */
const MENU = { top: 228, cake: [130, 190].map((width) => ({ x: 0, width })) };

/** Where the top of the cake is on the field. */
const topOf = (layers: number): number => PLATE_Y - Math.min(layers, LAYERS_ON_SHOW) * LAYER_HEIGHT;

export function createView({ stage, theme, pictures, effects }: Scene, sound: GameSound): View<CakeState> {
  let sinceDropMs = Infinity;

  function putLayer({ x, width }: Layer, y: number, number: number): void {
    const { pen } = stage;
    const { colors } = theme;
    pen.at(MIDDLE + x, y, 0, 1, () => drawLayer(pen, colors, width, number % 2 ? colors.cream : colors.icing));
  }

  /** `below` layers lie under the top one, though the state may have kept fewer. */
  function putCake(cake: Layer[], top: number, below: number): void {
    stage.backdrop((pen) => drawWall(pen, theme.colors));
    const { pen } = stage;
    pen.at(MIDDLE, top + (below + 1) * LAYER_HEIGHT, 0, 1, () => drawTable(pen, theme.colors));
    cake.forEach((layer, depth) => putLayer(layer, top + (depth + 1) * LAYER_HEIGHT, below - depth));
  }

  function putCherry(x: number, y: number, upset: boolean): void {
    const own = pictures.cel('player', [-26, -52, 52, 52]);
    const sprite = stage.sprite(`cherry ${upset}`, [-30, -66, 60, 70], (pen) =>
      own ? own.paint(pen) : drawCherry(pen, theme.colors, upset),
    );
    stage.blit(sprite, MIDDLE + x, y);
  }

  return {
    show: () => (sinceDropMs = Infinity),

    react({ type, x = 0 }, { score }) {
      const { sponge, icing, accent } = theme.colors;
      const colors = type === 'perfect' ? [accent] : [sponge, icing];
      sinceDropMs = 0;
      sound.play(type);
      effects.burst(MIDDLE + x, topOf(score + 1), { colors, count: 14, speed: 200, radius: 7, gravity: 700 });
      if (type === 'miss') effects.shake(5);
    },

    advance({ elapsed }) {
      sinceDropMs += elapsed;
    },

    draw({ state: { cake, sliding, score, outcome }, screen, lag }) {
      if (screen === 'menu') {
        putCake(MENU.cake, MENU.top, 1);
        return putCherry(0, MENU.top, false);
      }
      const settled = theme.calm ? 1 : Math.min(1, sinceDropMs / SETTLE_MS);
      const climbing = score >= LAYERS_ON_SHOW && !outcome;
      const top = topOf(score + 1) - (climbing ? (1 - settled) ** 2 * LAYER_HEIGHT : 0);
      const x = sliding.x - sliding.velocity * lag;
      const y = outcome ? top + settled ** 2 * LAYER_HEIGHT : top - HOVER;

      putCake(cake, top, score);
      putLayer({ ...sliding, x }, y, score + 1);
      putCherry(x, y - LAYER_HEIGHT, !!outcome);
      effects.draw();
      return settled < 1;
    },
  };
}
