import { ICONS, PAD, type Controls, type Pad } from '../../kit.js';

const RUNNER_HINTS = [
  { text: 'run', actions: ['left', 'right'] },
  { text: 'jump', actions: ['jump'] },
];

/**
 * The controls for one player, or for two with the first (0) or the second (1) as the runner.
 * Each person keeps their gamepad and their side of the screen. The keys go with the role, but the runner is shown
 * the letters on the left of J and L, or the arrows on their right, so that the two need not change seats.
 * A player alone is shown the arrows, which are the same on every keyboard.
 */
function createControls(runner?: number): Controls {
  const chaser = runner ? 0 : 1;
  const keys = (letter: string, arrow: string): string[] => (runner === 0 ? [letter, arrow] : [arrow, letter]);
  const pad = (action: string, icon: string, person: number): Pad => ({
    action,
    icon,
    side: person ? 'right' : 'left',
  });
  const alone = runner === undefined;
  const running = RUNNER_HINTS.map((hint) => ({ ...hint, seat: 'runs' }));
  const chasing = { text: 'chase', actions: ['chaserLeft', 'chaserRight'], seat: 'chases' };
  return {
    shared: !alone,
    actions: {
      left: { keys: keys('KeyA', 'ArrowLeft'), buttons: [PAD.left], gamepad: runner },
      right: { keys: keys('KeyD', 'ArrowRight'), buttons: [PAD.right], gamepad: runner },
      jump: { keys: [...keys('KeyW', 'ArrowUp'), 'Space'], buttons: [PAD.a, PAD.b, PAD.up], gamepad: runner },
      chaserLeft: { keys: ['KeyJ'], buttons: [PAD.left], gamepad: chaser, waits: true },
      chaserRight: { keys: ['KeyL'], buttons: [PAD.right], gamepad: chaser, waits: true },
    },
    pads: [
      pad('left', ICONS.left, runner ?? 0),
      pad('right', ICONS.right, runner ?? 0),
      pad('jump', ICONS.up, runner ?? 1),
      ...(alone ? [] : [pad('chaserLeft', ICONS.left, chaser), pad('chaserRight', ICONS.right, chaser)]),
    ],
    hints: alone ? RUNNER_HINTS : runner ? [chasing, ...running] : [...running, chasing],
  };
}

export const SOLO_CONTROLS = createControls();
/** By the half of the match. */
export const MATCH_CONTROLS = [createControls(0), createControls(1)];
