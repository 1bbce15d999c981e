import { ICONS, PAD, type Controls } from '../../kit.js';

export const controls: Controls = {
  actions: {
    left: { keys: ['ArrowLeft', 'KeyA'], buttons: [PAD.left], repeats: true },
    right: { keys: ['ArrowRight', 'KeyD'], buttons: [PAD.right], repeats: true },
    launch: { keys: ['Space', 'Enter'], buttons: [PAD.a] },
    recall: { keys: ['ArrowDown', 'KeyS'], buttons: [PAD.b] },
    fastForward: { keys: ['ArrowUp', 'KeyW'], buttons: [PAD.x] },
    newGame: { keys: ['KeyN'], buttons: [PAD.y], onPanels: true },
  },
  hints: [
    { text: 'aim', actions: ['left', 'right'] },
    { text: 'aimTouch', actions: [], touch: ICONS.tap },
    { text: 'launch', actions: ['launch'] },
    { text: 'recall', actions: ['recall'] },
  ],
};
