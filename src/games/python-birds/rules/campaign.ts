import { BIRD_KINDS, CHARACTERS, MATERIALS } from './kinds.js';
import type { Level } from './level.js';

// In metres. Every bird starts at START. The first column of a picture is FIRST_COLUMN_X from the origin.
const CELL = 4;
const INTERVAL = 3;
const START = [3, 6] as const;
const FIRST_COLUMN_X = 16;

/**
 * Each level by its id: the birds in order, then a picture of the field, in the characters of `CHARACTERS`.
 * Saves and replays hold the id, so levels may change places, but a released level keeps its id and its picture.
 * Every level has two birds more than its shortest win needs, which is what three stars ask for.
 */
// prettier-ignore
const LEVELS: Record<string, string[]> = {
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

export const CAMPAIGN_IDS = Object.keys(LEVELS);

/** The level at a place in the campaign, from 1. */
export function campaignLevel(number: number): Level {
  const [birds, ...rows] = LEVELS[CAMPAIGN_IDS[number - 1]];
  const level: Level = { format: 1, name: '', interval: INTERVAL, birds: [], pigs: [], obstacles: [] };
  for (const letter of birds) level.birds.push([BIRD_KINDS.find((kind) => CHARACTERS[kind][0] === letter)!, ...START]);
  rows.reverse().forEach((row, height) =>
    [...row].forEach((character, column) => {
      const x = FIRST_COLUMN_X + column * CELL;
      const y = (height + 0.5) * CELL;
      const material = MATERIALS.find((kind) => CHARACTERS[kind][0] === character);
      if (material) level.obstacles.push(material === 'crate' ? [x, y] : [x, y, material]);
      else if (character !== ' ') level.pigs.push([x, y]);
    }),
  );
  return level;
}
