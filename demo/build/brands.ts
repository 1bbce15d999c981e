import type { Instrument } from './tunes.js';

/** A made-up business. Its pictures are in demo/brands/`folder`, each named after its attribute. */
export interface Brand {
  folder: string;
  tag: string;
  name: string;
  trade: string;
  story: string;
  /** In px, where the game's own least height would let the logo's menu hide the figures on a phone. */
  minHeight?: number;
  /** The number of frames in each picture that is a strip, by the name of its file. */
  frames: Record<string, number>;
  font: string;
  radius: string;
  /** By the name of the CSS property, without `--arcade-`. */
  colors: Record<string, string>;
  strings: Record<string, string>;
  instrument: Instrument;
  /** Notes in semitones, by the name of the sound. The sound cues stay, since a player has learnt what they mean. */
  tunes: Record<string, number[]>;
}

export const BRANDS: Brand[] = [
  {
    folder: 'cafe',
    tag: 'blappy-fird',
    name: 'Hoverbean Café',
    trade: 'Café',
    minHeight: 440,
    story: 'A flat white with wings, a morning’s washing-up, and a spoon on china for every point.',
    frames: { player: 4 },
    font: "Georgia, 'Times New Roman', serif",
    radius: '22px',
    // prettier-ignore
    colors: {
      accent: '#1f6b5c', 'accent-text': '#fff6e6', panel: '#fff6e6', text: '#33201a', ink: '#33201a',
      light: '#fffdf6', sky: '#f3dfbf', player: '#e2673b', haze: '#f6f1da', cloud: '#fff6e6', hill: '#bcd6c5',
      ground: '#7a4526', pillar: '#1f6b5c', leaf: '#a9c6a5', beak: '#eab54e', scarf: '#e2673b', bronze: '#b9773f',
      silver: '#d8d2c6', gold: '#eab54e', platinum: '#bfe3d6',
    },
    strings: {
      play: 'Order up',
      again: 'Another cup',
      ready: 'Mind the mugs',
      over: 'Spilt!',
      score: 'Cups',
      hop: 'Flap',
      help: 'Fly the cup between the stacks of mugs.',
      bronze: 'Espresso',
      silver: 'Cortado',
      gold: 'Flat white',
      platinum: 'House blend',
    },
    instrument: {
      hertz: 880,
      overtones: [
        [1, 1],
        [2.76, 0.4],
        [5.4, 0.15],
      ],
      ringSeconds: 0.22,
      slide: 0,
    },
    // prettier-ignore
    tunes: {
      hop: [-12], score: [7, 12], crash: [6, 1, -5, -11], splash: [-24, -19], click: [0], count: [-5],
      fanfare: [0, 4, 7, 11, 12],
    },
  },
  {
    folder: 'bakery',
    tag: 'the-runner',
    name: 'Crumbwhistle Bakery',
    trade: 'Bakery',
    minHeight: 440,
    story: 'The first slice of the day is out for delivery, past the mice and under the wasps.',
    frames: { player: 4, snail: 2, fly: 2 },
    font: "'Bookman Old Style', 'URW Bookman', Georgia, serif",
    radius: '8px',
    // prettier-ignore
    colors: {
      accent: '#2c4f9e', 'accent-text': '#fffaf0', panel: '#fffaf0', text: '#43241c', ink: '#43241c',
      light: '#fffaf0', sky: '#bfdcf2', player: '#d2853a', cloud: '#fff4dc', hill: '#cfdfc6', flower: '#ffd43b',
      path: '#e0a868', ground: '#24407f', leaf: '#ffe9b8', snail: '#7d86a3', fly: '#ffc92e', haze: '#fff0d6',
    },
    strings: {
      play: 'Deliver',
      again: 'Fresh batch',
      over: 'You’re toast',
      score: 'Doorsteps',
      help: 'Jump over the mice and duck under the wasps.',
      jumpLesson: 'Jump over mice',
      duckLesson: 'Duck under wasps',
    },
    instrument: {
      hertz: 523,
      overtones: [
        [1, 1],
        [4, 0.25],
      ],
      ringSeconds: 0.16,
      slide: 0,
    },
    // prettier-ignore
    tunes: {
      jump: [0, 7], land: [-17], duck: [-5], dive: [2, -5], pass: [12], milestone: [7, 12, 16],
      crash: [-5, -6, -7, -12], click: [4], count: [0], fanfare: [0, 4, 7, 4, 7, 12],
    },
  },
  {
    folder: 'museum',
    tag: 'earth-chase',
    name: 'Moonwharf Space Museum',
    trade: 'Museum',
    story: 'After closing time, the rover in the lunar gallery wants its moon back.',
    frames: { player: 4, chaser: 3, tree: 2 },
    font: "Futura, 'Century Gothic', 'URW Gothic', sans-serif",
    radius: '4px',
    // prettier-ignore
    colors: {
      accent: '#ff7a3d', 'accent-text': '#080d24', panel: '#16225a', text: '#f2f6ff', ink: '#080d24',
      light: '#f2f6ff', sky: '#0b1233', player: '#f2f6ff', haze: '#2b3f8f', star: '#c8d6ff', moon: '#d98a5c',
      cloud: '#ccd5ee', ground: '#b4bfe0', sea: '#8f9bc4', scarf: '#ff7a3d', chaser: '#ff4f79', tree: '#5fe3f0',
      fast: '#ffd75e', slow: '#b18cff',
    },
    strings: {
      onePlayer: 'Solo mission',
      twoPlayers: 'Crew of two',
      again: 'New mission',
      over: 'Mission over',
      caught: 'Collected!',
      help: 'Run round the moon, jump the rockets and keep away from the rover.',
      jumpLesson: 'Jump over the rover',
      obstacleLesson: 'Jump! Rockets knock you out',
      chaserLeft: 'Rover left',
      chaserRight: 'Rover right',
    },
    instrument: {
      hertz: 440,
      overtones: [
        [1, 1],
        [1.01, 0.7],
        [3, 0.2],
      ],
      ringSeconds: 0.26,
      slide: 0.5,
    },
    // prettier-ignore
    tunes: {
      jump: [0], land: [-22], tell: [12, 12], cut: [7, -5], lunge: [-17, -12], keener: [-12, -11],
      dazed: [14, 10, 14, 10], fast: [0, 7, 14, 19], powerUp: [19], slow: [0, -7, -14], crash: [-6, -12, -18],
      caught: [0, -6, 0, -6, -18], milestone: [7, 14], click: [7], count: [2], fanfare: [0, 7, 12, 16, 19],
    },
  },
  {
    folder: 'sweets',
    tag: 'bb-tan',
    name: 'Sugarplonk Sweet Shop',
    trade: 'Sweet shop',
    story: 'A gumball machine, a pocketful of peppermints and a wall of pick and mix.',
    frames: { launcher: 4, block: 6, 'extra-ball': 4, coin: 4, damage: 4, 'double-balls': 4, finki: 4 },
    font: "ui-rounded, 'Arial Rounded MT Bold', 'Trebuchet MS', sans-serif",
    radius: '28px',
    // prettier-ignore
    colors: {
      accent: '#d42472', 'accent-text': '#ffffff', panel: '#fff5f9', text: '#4a1942', ink: '#4a1942',
      light: '#fffafc', sky: '#ffe4ee', player: '#e02f7d', glow: '#ffeef4', ice: '#fff5f9', sea: '#7fd8c0',
      ring: '#e02f7d', ball: '#e02f7d', block1: '#3fc7a4', block2: '#ffc233', block3: '#ff8a4d', block4: '#ff6fa9',
      block5: '#a281f5', block6: '#8a4d33',
    },
    strings: {
      play: 'Tuck in',
      again: 'One more bag',
      over: 'Sold out!',
      round: 'Scoop',
      extra: 'Extra mint',
      balls: 'Mints',
      finki: 'Secret recipe',
      clear: 'All gone!',
      slideLesson: 'Or slide on the counter to aim',
      help: 'Aim with Left and Right, and launch with Space. Crack the sweets before they reach the counter.',
      roundResult: 'Points: {points}. Scoop {round}. Mints: {balls}. Shots before a sweet lands: {shots}.',
    },
    instrument: {
      hertz: 587,
      overtones: [
        [1, 1],
        [2, 0.2],
      ],
      ringSeconds: 0.08,
      slide: 1,
    },
    // prettier-ignore
    tunes: {
      aim: [12], launch: [-5], hit: [0], break: [7, 12], splash: [-12], collect: [4, 9, 16], recall: [7, 0, -5],
      round: [0, 5], crash: [0, -3, -7, -12, -17], click: [5], count: [0], fanfare: [0, 4, 7, 12, 7, 12, 16],
    },
  },
  {
    folder: 'club',
    tag: 'python-birds',
    name: 'Kitewick Sports Club',
    trade: 'Sports club',
    minHeight: 370,
    story: 'Target practice with everything in the kit cupboard. The cones have it coming.',
    frames: { player: 4, pig: 2, 'red-bird': 4, 'yellow-bird': 4, 'drill-bird': 3, 'bounce-bird': 4 },
    font: "'Helvetica Neue', Helvetica, Arial, sans-serif",
    radius: '6px',
    // prettier-ignore
    colors: {
      accent: '#d7f23c', 'accent-text': '#12263a', panel: '#0f5c46', text: '#ffffff', ink: '#12263a',
      light: '#ffffff', sky: '#7cc4ee', player: '#e0403c', haze: '#e9f7fb', cloud: '#f4fafc', hill: '#8fc2b0',
      grass: '#3aa563', ground: '#2f9457', dusk: '#7cc4ee', rock: '#c4563c', python: '#0f5c46', yellow: '#d7f23c',
      split: '#a983f7', drill: '#b5622f', bounce: '#ff8c33', pig: '#ff7a2e', crate: '#e9be7e', stone: '#56657a',
    },
    strings: {
      play: 'Kick off',
      again: 'Rematch',
      won: 'Back of the net!',
      over: 'Full time',
      levels: 'Drills',
      level: 'Drill {level}',
      world: 'Season {world}',
      worldDone: 'Season {world} won!',
      help: 'Aim with Up and Down, shoot with Space, and hit every cone.',
      launch: 'Shoot',
      target: 'Cones left: {pigs}. Next at {x} m, {y} m up.',
      perchTip: 'Or tap to aim, then tap the ball.',
      shieldTip: 'Spare balls earn stars.',
      stoneTip: 'Weights stop any ball.',
      bombTip: 'Hit the stopwatch.',
      dropTip: 'Drop the weight.',
      ledgeTip: 'A long fall puts a cone out.',
      chargeTip: 'A stopwatch goes off where it lands.',
      anvilTip: 'Drop something on the stopwatch.',
      redTip: 'The football is slow.',
      yellowTip: 'The tennis ball is fast.',
      splitTip: 'The shuttlecock splits.',
      drillTip: 'The rugby ball hits three times.',
      bounceTip: 'The basketball bounces.',
    },
    instrument: {
      hertz: 349,
      overtones: [
        [1, 1],
        [2, 0.6],
        [3, 0.45],
        [4, 0.3],
      ],
      ringSeconds: 0.18,
      slide: -0.08,
    },
    // prettier-ignore
    tunes: {
      aim: [12], launch: [-17], pig: [7, 12], crate: [-10], bomb: [-24, -25, -26], stone: [-19], fall: [5, 0],
      land: [-20], squash: [0, -12], ground: [-22], bounce: [-12], spring: [-5, 7], split: [12, 16, 19],
      won: [0, 5, 9, 12, 9, 12], lost: [0, -1, -2, -7], click: [0], count: [5], fanfare: [0, 0, 5, 9, 12],
    },
  },
];
