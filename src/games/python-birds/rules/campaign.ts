import { wrap } from '../../../engine/geometry.js';
import { BIRD_KINDS, CHARACTERS, MATERIALS } from './kinds.js';
import type { Level } from './level.js';

// In metres. Every bird starts at START. The first column of a picture is FIRST_COLUMN_X from the origin.
const CELL = 4;
const INTERVAL = 3;
const START = [3, 6] as const;
const FIRST_COLUMN_X = 16;
/** The levels before this only teach the controls. The stride must share no factor with the number of the rest. */
const FIRST_DAILY_LEVEL = 4;
const DAILY_STRIDE = 13;

/**
 * Each level by its id: the birds in order, then a picture of the field, in the characters of `CHARACTERS`.
 * Saves and replays hold the id, so levels may change places, but a released level keeps its id and its picture.
 * Every level has two birds more than its shortest win needs, which is what three stars ask for.
 */
// prettier-ignore
const JUNGLE: Record<string, string[]> = {
  hello: ['RRR',
    '   @'],
  perch: ['RRR',
    '    @',
    '    O',
    '    O',
    '    O'],
  lob: ['RRR',
    '  O',
    '  O',
    '  O  @'],
  shield: ['RRRR',
    '    O',
    '   O@O'],
  yellow: ['YYY',
    '          @',
    '   O      O',
    '   O      O'],
  order: ['RYRY',
    '           @',
    '    @      O',
    '    O      O'],
  bank: ['YRYYY',
    '         @',
    '      @  O',
    '   @  O  O',
    '   O  O  O'],
  stone: ['YYY',
    '       ###',
    '',
    '',
    '   #    @',
    '   #    #'],
  window: ['YYY',
    '     #',
    '     #',
    '',
    '',
    '     #    @',
    '     #    O',
    '     #    O'],
  well: ['RYYY',
    '  ###   #   #',
    '        #   #',
    '   @    # @ #'],
  bomb: ['RRR',
    '     @',
    '    *O@',
    '   @OOO'],
  chain: ['YYY',
    '   *',
    '   # *  ###',
    '   #   * @#',
    '   #@  O*@#'],
  cellar: ['RYYY',
    '          *',
    '    @    ###',
    '    O    #@#',
    '    O    ###'],
  split: ['SSS',
    '     @ @ @',
    '     O O O'],
  steps: ['SRSS',
    '         @',
    '       @ O',
    '  @  @ O O',
    '  O  O O O'],
  rain: ['SSSS',
    '   #',
    '   #',
    '   # @ @ @ @'],
  spring: ['RRR',
    '           @',
    '           O',
    '           O',
    '           O',
    '    ^      O'],
  relay: ['RRRR',
    '       @    @',
    '            #',
    '            #',
    '            #',
    '  ^    ^    #'],
  drill: ['DDD',
    '      ###',
    '',
    '      OO@',
    '      OOO'],
  skewer: ['DDDD',
    '     @@@',
    '     OOO',
    '          @',
    '          @',
    '          @'],
  vault: ['DYDD',
    '             @',
    '      #####  O',
    '             O',
    '      OO*@#  O',
    '      OO@@#  O'],
  bounce: ['BBB',
    '      #####',
    '',
    '',
    '',
    '           @'],
  hop: ['BBBB',
    '             @',
    '    #        O',
    '    #  @     O'],
  castle: ['SDYRY',
    '            @',
    '     @ @    #  @',
    '     O O OO*@# O',
    '   @ O O OO@@# O'],
};

/** Here things fall. A column is half a cell, so that a piece can rest on the edge of another. */
// prettier-ignore
const CANYON: Record<string, string[]> = {
  prop: ['RRR',
    '        #',
    '        @',
    '        O',
    '        @',
    '        O'],
  drop: ['RRR',
    '        #',
    '       O',
    '      #   #',
    '      # @ #'],
  ledge: ['YYY',
    '                @ @',
    '                 #',
    '                #',
    '               O',
    '              #',
    '              #',
    '              #'],
  lower: ['RRRR',
    '        @',
    '        #',
    '        #',
    '        #',
    '        #',
    '        O'],
  charge: ['YYY',
    '                *',
    '                #',
    '               O',
    '              #',
    '              #',
    '              #',
    '              #   # #',
    '              # @ @ #'],
  bridge: ['DDD',
    '              #',
    '              #',
    '             O O',
    '            #   #',
    '            # @ #',
    '            # @ #'],
  anvil: ['YYY',
    '                  #',
    '                 O',
    '                #',
    '                #   #',
    '              # #   # #',
    '            # @ # * # @ #'],
  gate: ['YYYY',
    '              # #',
    '              # @',
    '              # @',
    '              O #',
    '              O #',
    '              * #'],
  trampoline: ['RRRR',
    '        ^',
    '        O',
    '        *             @',
    '        O             #',
    '        *             #',
    '        O             #',
    '        *             #'],
  shutter: ['YYYY',
    '        #',
    '        #',
    '        #',
    '         O',
    '          #',
    '          @',
    '      #   #',
    '      # @ #'],
  fuse: ['YYY',
    '              *   *   *',
    '          *   #   #   #',
    '          #   O   O   O',
    '          # # O # O # O #',
    '          O @ # @ # @ # @ #'],
  keystone: ['RYYY',
    '       O @ O @ O',
    '        # @ @ #             #',
    '         # * #              O',
    '          # #              @',
    '           O              #   # #',
    '           O              # * # @ #'],
};

const WORLDS = [
  { levels: JUNGLE, column: CELL, gravity: false },
  { levels: CANYON, column: CELL / 2, gravity: true },
];

const PLACES = WORLDS.flatMap(({ levels }, world) => Object.keys(levels).map((id) => ({ id, world })));

export const CAMPAIGN_IDS = PLACES.map(({ id }) => id);

/** The world, from 0, of a place in the campaign, from 1. */
export function worldOf(number: number): number {
  return PLACES[number - 1].world;
}

/** The level at a place in the campaign, from 1. */
export function campaignLevel(number: number): Level {
  const { id, world } = PLACES[number - 1];
  const { levels, column: columnWidth, gravity } = WORLDS[world];
  const [birds, ...rows] = levels[id];
  const level: Level = { format: 1, name: '', interval: INTERVAL, birds: [], pigs: [], obstacles: [] };
  if (gravity) level.gravity = true;
  for (const letter of birds) level.birds.push([BIRD_KINDS.find((kind) => CHARACTERS[kind][0] === letter)!, ...START]);
  rows.reverse().forEach((row, height) =>
    [...row].forEach((character, column) => {
      const x = FIRST_COLUMN_X + column * columnWidth;
      const y = (height + 0.5) * CELL;
      const material = MATERIALS.find((kind) => CHARACTERS[kind][0] === character);
      if (material) level.obstacles.push(material === 'crate' ? [x, y] : [x, y, material]);
      else if (character !== ' ') level.pigs.push([x, y]);
    }),
  );
  return level;
}

/** The level of a day. The days stride through the campaign, so that each level comes once before any comes again. */
export function levelOfDay(day: number): number {
  return FIRST_DAILY_LEVEL + wrap(day * DAILY_STRIDE, PLACES.length + 1 - FIRST_DAILY_LEVEL);
}
