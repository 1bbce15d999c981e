import { ICONS, PAD, type Controls } from '../../kit.js';

export const controls: Controls = {
  actions: { drop: { keys: ['Space', 'ArrowDown'], buttons: [PAD.a] } },
  tap: 'drop',
  hints: [{ text: 'drop', actions: ['drop'], touch: ICONS.tap }],
};
