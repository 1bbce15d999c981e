import { ICONS, PAD, type Controls } from '../../kit.js';

export const controls: Controls = {
  actions: {
    jump: { keys: ['Space', 'ArrowUp', 'KeyW'], buttons: [PAD.a, PAD.up] },
    duck: { keys: ['ArrowDown', 'KeyS'], buttons: [PAD.down, PAD.b] },
  },
  tap: 'jump',
  pads: [
    { action: 'duck', icon: ICONS.down, side: 'left' },
    { action: 'jump', icon: ICONS.up, side: 'right' },
  ],
  hints: [
    { text: 'jump', actions: ['jump'], touch: ICONS.tap },
    { text: 'duck', actions: ['duck'] },
  ],
};
