import { ICONS, PAD, type Controls } from '../../kit.js';

export const controls: Controls = {
  actions: {
    up: { keys: ['ArrowUp', 'KeyW', 'ArrowLeft'], buttons: [PAD.up, PAD.left], repeats: true },
    down: { keys: ['ArrowDown', 'KeyS', 'ArrowRight'], buttons: [PAD.down, PAD.right], repeats: true },
    launch: { keys: ['Space', 'Enter'], buttons: [PAD.a] },
    retry: { keys: ['KeyR'], buttons: [PAD.y], onPanels: true },
  },
  pads: [
    { action: 'up', icon: ICONS.up, side: 'right' },
    { action: 'down', icon: ICONS.down, side: 'right' },
    { action: 'launch', icon: ICONS.play, side: 'right' },
  ],
  hints: [
    { text: 'aim', actions: ['up', 'down'], touch: ICONS.tap },
    { text: 'launch', actions: ['launch'] },
  ],
};
