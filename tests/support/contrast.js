// axe gives up on text that lies over a canvas, so the tests work its contrast out themselves.
import { contrast, luminance } from './luminance.js';

const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** The red, green and blue that result from painting CSS colours over each other, in order. */
function flatten(...colors) {
  context.clearRect(0, 0, 1, 1);
  for (context.fillStyle of colors) context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** The canvas's colour under the middle of a node. */
function canvasUnder(node, canvas) {
  const [box, frame] = [node, canvas].map((each) => each.getBoundingClientRect());
  const x = ((box.x + box.width / 2 - frame.x) / frame.width) * canvas.width;
  const y = ((box.y + box.height / 2 - frame.y) / frame.height) * canvas.height;
  const [red, green, blue, alpha] = canvas.getContext('2d').getImageData(x, y, 1, 1).data;
  return `rgb(${red} ${green} ${blue} / ${(alpha / 255) * getComputedStyle(canvas).opacity})`;
}

/** The contrast of each visible text in a game, on a page of the colour `ground`. Outlined text has its outline. */
export function textContrasts(element, ground = 'white') {
  const root = element.shadowRoot;
  const hasText = (node) =>
    [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
  const isShown = (node) => node.offsetWidth > 1 && !node.closest(':disabled');
  return [...root.querySelectorAll('[part~=frame] *')]
    .filter((node) => hasText(node) && isShown(node))
    .map((node) => {
      const { color, textShadow } = getComputedStyle(node);
      const layers = textShadow.match(/\w+\(.*?\)/)?.slice(0, 1) ?? [];
      for (let above = node; above; above = above.parentElement)
        layers.unshift(getComputedStyle(above).backgroundColor);
      const behind = [ground, canvasUnder(node, root.querySelector('canvas')), ...layers];
      return { text: node.textContent.trim(), ratio: contrast(flatten(...behind, color), flatten(...behind)) };
    });
}

/** The luminance of each cell of a coarse grid over the canvas, on a white page. */
export function luminanceGrid(element, cells) {
  const grid = new OffscreenCanvas(cells * 8, cells * 8).getContext('2d', { willReadFrequently: true });
  grid.fillStyle = 'white';
  grid.fillRect(0, 0, cells * 8, cells * 8);
  grid.drawImage(element.shadowRoot.querySelector('canvas'), 0, 0, cells * 8, cells * 8);
  return Array.from({ length: cells * cells }, (_, cell) => {
    const { data } = grid.getImageData((cell % cells) * 8, Math.floor(cell / cells) * 8, 8, 8);
    let sum = 0;
    for (let i = 0; i < data.length; i += 4) sum += luminance(data.subarray(i, i + 3));
    return sum / 64;
  });
}
