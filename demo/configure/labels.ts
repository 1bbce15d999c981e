// What a shop owner calls each setting. One with no entry here is named after its attribute or property.
import { framedField, isFramesField } from './design.js';

const LABELS: Record<string, string> = {
  games: 'Games',
  heading: 'Title',
  theme: 'Style',
  lang: 'Language',
  strings: 'Your own wording',
  seed: 'Same course for everyone',
  goal: 'Score to reach',
  'prize-text': 'Message for winners',
  'prize-code': 'Code for winners',
  ghost: 'A run to race',
  muted: 'Start with the sound off',
  sounds: 'Sounds that are on your site',
  share: 'Share button',
  feats: 'Feats to earn',
  kiosk: 'Kiosk, for a shared tablet',
  expand: 'Fill the screen on Play',
  exit: 'Exit button',
  autofocus: 'Ready for the keyboard at once',
  disabled: 'Switched off',
  storage: 'Remember progress',
  'save-key': 'Name of the save',
  name: 'Field name in a form',
  required: 'Must be played to send a form',
  renderer: 'Drawn as',
  balls: 'Balls at the start',
  'level-src': 'Levels from a file',
  'leaderboard-src': 'The board’s address',
  'logo-src': 'Logo',
  'player-src': 'Hero',
  'background-src': 'Background',
  'ground-src': 'Ground',
  'pillar-src': 'Obstacles below',
  'pillar-top-src': 'Obstacles above',
  'snail-src': 'Obstacle to jump over',
  'fly-src': 'Obstacle to duck under',
  'tree-src': 'Obstacle to jump over',
  'chaser-src': 'Chaser',
  'fast-src': 'Speed-up bonus',
  'slow-src': 'Slow-down trap',
  'launcher-src': 'Thrower',
  'block-src': 'Blocks to break',
  'extra-ball-src': 'Extra-ball bonus',
  'coin-src': 'More-points bonus',
  'damage-src': 'Harder-hits bonus',
  'double-balls-src': 'Double-balls bonus',
  'finki-src': 'Secret-level bonus',
  'pig-src': 'Targets',
  'crate-src': 'Block that breaks',
  'stone-src': 'Solid block',
  'bomb-src': 'Block that explodes',
  'spring-src': 'Bouncy block',
  'red-bird-src': 'Slow shot',
  'yellow-bird-src': 'Fast shot',
  'split-bird-src': 'Shot that splits',
  'drill-bird-src': 'Shot that drills',
  'bounce-bird-src': 'Shot that bounces',
  'play-src': 'Play button',
  'exit-src': 'Exit button picture',
  'help-src': 'How to play',
  '--arcade-accent': 'Main colour',
  '--arcade-accent-text': 'Text on the main button',
  '--arcade-player': 'Hero colour',
  '--arcade-ink': 'Outlines',
  '--arcade-light': 'Highlights',
  '--arcade-font': 'Font',
  '--arcade-radius': 'Round corners',
};

/** When each sound is heard. */
const SOUNDS: Record<string, string> = {
  click: 'Pressing a button',
  count: 'Countdown',
  fanfare: 'Celebration',
  hop: 'Hopping',
  jump: 'Jumping',
  land: 'Landing',
  duck: 'Ducking',
  dive: 'Dropping from a jump',
  score: 'Scoring a point',
  pass: 'Passing an obstacle',
  milestone: 'Reaching a round number',
  crash: 'Crashing',
  splash: 'Falling in the water',
  aim: 'Aiming',
  launch: 'Throwing',
  hit: 'Hitting a block',
  break: 'Breaking a block',
  collect: 'Collecting a bonus',
  recall: 'Calling the balls back',
  round: 'A new round',
  tell: 'The chaser is about to pounce',
  cut: 'The chaser takes a short cut',
  lunge: 'The chaser pounces',
  keener: 'The chaser gets faster',
  dazed: 'The chaser is stunned',
  caught: 'Being caught',
  powerUp: 'A bonus appears',
  fast: 'Speeding up',
  slow: 'Slowing down',
  pig: 'Hitting a target',
  crate: 'Breaking a block',
  stone: 'Hitting a solid block',
  bomb: 'An explosion',
  spring: 'Hitting a bouncy block',
  fall: 'A piece starts to fall',
  squash: 'Squashing a target',
  ground: 'A shot hits the ground',
  bounce: 'A shot bounces',
  split: 'A shot splits',
  won: 'Winning a level',
  lost: 'Losing a level',
  gapCue: 'Warning: the next gap’s height',
  hopCue: 'Warning: hop now',
  snailCue: 'Warning: jump now',
  flyCue: 'Warning: duck now',
  treeCue: 'Warning: an obstacle ahead',
  chaserAheadCue: 'Warning: the chaser ahead',
  chaserBehindCue: 'Warning: the chaser behind',
};

/** In place of the reference's words, where those are for programmers. */
const HINTS: Record<string, string> = {
  games: 'Visitors pick one of these, and only that one is fetched.',
  theme: 'Automatic follows your page. One colour draws in your page’s text colour, on a clear ground.',
  lang: 'The language of the game’s buttons and messages.',
  strings: 'One text a line: a name from the list below, a colon and your words.',
  seed: 'Any word gives everyone the same course, and `daily` a new one each day. With none, every game differs.',
  level:
    'A level’s number, or a share code from the level editor. With none, players go through all the levels in order.',
  goal: 'The score that counts as a win, for a prize or a form.',
  'prize-text': 'Shown after a game that reaches the score.',
  'prize-code':
    'Winners can copy it. Anyone can also read it in your page’s source, so use a code that you would not mind being passed on.',
  expand: 'Whether pressing Play gives the game the whole screen.',
  feats: 'Small challenges, shown after each game. Some earn a hat for the hero, unless you give your own picture.',
  kiosk: 'Each visitor is a new player. After Done, or half a minute with no touch, their form and prize are gone.',
  storage: 'Keeps best scores in the player’s own browser.',
  'save-key': 'Give two games on one site different names to keep their scores apart.',
};

const CHOICES: Record<string, Record<string, string>> = {
  theme: { auto: 'Automatic', mono: 'One colour', contrast: 'High contrast' },
  expand: { phone: 'On phones' },
  storage: { indexeddb: 'Yes', none: 'No' },
  renderer: { art: 'Pictures', text: 'Letters' },
};

/** `power-up`, `powerUp` and `block1` as the start of a sentence. */
export function inWords(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z\d]/g, ' $&')
    .replaceAll('-', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function labelOf(name: string): string {
  if (Object.hasOwn(LABELS, name)) return LABELS[name];
  if (name.endsWith('-sound')) return soundLabelOf(name.replace(/-sound$/, ''));
  if (isFramesField(name)) return `${labelOf(framedField(name))}: number of frames`;
  if (name.startsWith('--')) return `${inWords(name.replace('--arcade-', ''))} colour`;
  return inWords(name.replace(/-src$/, ' picture'));
}

function soundLabelOf(sound: string): string {
  return SOUNDS[sound] ?? `${inWords(sound)} sound`;
}

export function hintOf({ name, description }: { name: string; description: string }): string {
  return HINTS[name] ?? inSentence(description.replace(/^The URL of /, ''));
}

/** The reference's first sentence is for programmers. Any more says what this game does with the frames. */
export function framesHintOf({ description }: { description: string }): string {
  const particular = description.replace(/^.*?`[^`]*`\.?/, '').replace(/^,/, 'They go');
  return `Leave it at 1 for an ordinary picture. If yours is an animation, with several drawings side by side, say how many. ${particular}`;
}

const inSentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function choiceLabelOf(name: string, value: string): string {
  return CHOICES[name]?.[value] ?? inWords(value);
}
