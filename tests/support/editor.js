// Drives the demo's level editor. Places are in the level's metres.

export const SMALL_LEVEL = {
  format: 1,
  name: 'Small',
  interval: 3,
  birds: [['red', 4, 6]],
  pigs: [[28, 2]],
  obstacles: [],
};

export function editorOf(page) {
  async function pixelOf(x, y) {
    await page.locator('#board').scrollIntoViewIfNeeded();
    return page.locator('#board svg').evaluate(
      (board, place) => {
        const { x, y } = new DOMPoint(...place).matrixTransform(board.getScreenCTM());
        return { x, y };
      },
      [x, -y],
    );
  }

  async function moveMouse(place, steps) {
    const { x, y } = await pixelOf(...place);
    await page.mouse.move(x, y, { steps });
  }

  async function drag(from, to) {
    await moveMouse(from, 1);
    await page.mouse.down();
    if (to) await moveMouse(to, 6);
    await page.mouse.up();
  }

  async function swipe(from, to) {
    const touch = await page.context().newCDPSession(page);
    const [a, b] = [await pixelOf(...from), await pixelOf(...to)];
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [{ x: a.x + ((b.x - a.x) * step) / 8, y: a.y + ((b.y - a.y) * step) / 8 }];
      await touch.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  return {
    page,
    pixelOf,
    drag,
    swipe,
    tap: async (x, y) => page.touchscreen.tap(...Object.values(await pixelOf(x, y))),
    click: (x, y) => drag([x, y]),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    choose: (name) => page.getByRole('radio', { name }).check(),
    problem: () => page.locator('#problem').textContent(),

    /** Types into a field, and gives what the field then shows. */
    async fill(label, value) {
      const field = page.getByLabel(label, { exact: true });
      await field.fill(value);
      await field.press('Enter');
      return field.inputValue();
    },

    /** Presses each key of a list with spaces, and gives what a screen reader was told last. */
    async type(keys) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      return page.locator('#news').textContent();
    },

    /** The level in the link that the page offers. */
    async level() {
      const [, code] = /#level=(.*)/.exec(await page.locator('#snippet').textContent());
      return JSON.parse(Buffer.from(code, 'base64url'));
    },

    async openFile(content) {
      const field = page.getByLabel('Open a JSON file');
      await field.setInputFiles({ name: 'level.json', mimeType: 'application/json', buffer: Buffer.from(content) });
      await page.waitForFunction((input) => !input.files.length, await field.elementHandle());
    },
  };
}

/** The editor in a new page of the demo, with a level open. */
export async function openEditor(demo, level = SMALL_LEVEL, device = undefined) {
  const editor = editorOf(await demo.open('editor/', device));
  await editor.openFile(JSON.stringify(level));
  return editor;
}
