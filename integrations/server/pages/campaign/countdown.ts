// Counts down to a campaign's opening, and then loads its page again. The server gives the wait, so a device's own
// clock can be wrong.

const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
/** Visitors who wait together come back over this time, and not all in one instant. */
const SPREAD_MS = 1500;

const box = document.querySelector<HTMLElement>('#countdown')!;
const opens = Date.now() + Number(box.dataset.wait);

function tile(amount: number, unit: string): HTMLElement {
  const format = new Intl.NumberFormat(document.documentElement.lang, { style: 'unit', unit, unitDisplay: 'long' });
  const element = document.createElement('span');
  for (const { type, value } of format.formatToParts(amount).filter(({ value }) => value.trim())) {
    element.append(Object.assign(document.createElement(type === 'unit' ? 'small' : 'b'), { textContent: value }));
  }
  return element;
}

function draw(): void {
  const wait = Math.max(0, opens - Date.now());
  let seconds = Math.ceil(wait / 1000);
  const tiles = Object.entries(UNIT_SECONDS).map(([unit, length]) => {
    const amount = Math.floor(seconds / length);
    seconds -= amount * length;
    return tile(amount, unit);
  });
  box.replaceChildren(...tiles);
  if (wait) setTimeout(draw, wait % 1000 || 1000);
  else setTimeout(() => location.reload(), Math.random() * SPREAD_MS);
}

draw();

export {};
