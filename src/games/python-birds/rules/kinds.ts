/** `speed` is in m/s. `tricks` is how often the bird can do what its kind is named for. */
export const BIRDS = {
  red: { speed: 20, tricks: 0 },
  yellow: { speed: 30, tricks: 0 },
  split: { speed: 24, tricks: 1 },
  drill: { speed: 26, tricks: 2 },
  bounce: { speed: 20, tricks: 2 },
};

/** The most targets that one launch can hit. A split bird's three parts take one each. */
export function hitsOf(kind: BirdKind): number {
  return kind === 'split' || kind === 'drill' ? 3 : 1;
}

/** The first is the classic obstacle. */
export const MATERIALS = ['crate', 'stone', 'bomb', 'spring'] as const;

/** The side of a pig or an obstacle, in intervals. */
export const PIECE_INTERVALS = 4 / 3;

export type BirdKind = keyof typeof BIRDS;
export type Material = (typeof MATERIALS)[number];
export type Kind = BirdKind | Material | 'pig';

export const BIRD_KINDS = Object.keys(BIRDS) as BirdKind[];

/** Each kind as text: its character while it is active, then once it is destroyed. */
export const CHARACTERS: Record<Kind, string> = {
  red: 'Rr',
  yellow: 'Yy',
  split: 'Ss',
  drill: 'Dd',
  bounce: 'Bb',
  pig: '@ ',
  crate: 'O+',
  stone: '##',
  bomb: '*+',
  spring: '^^',
};

/** The angles that the controls reach, in degrees. */
export const AIM = { min: -90, max: 180 };
