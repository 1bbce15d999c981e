import { ICONS, PAD, type Controls } from '../../kit.js';

export const controls: Controls = {
  actions: { hop: { keys: ['Space', 'ArrowUp', 'KeyW'], buttons: [PAD.a, PAD.b, PAD.up] } },
  tap: 'hop',
  hints: [{ text: 'hop', actions: ['hop'], touch: ICONS.tap }],
};
