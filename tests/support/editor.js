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

  return {
    page,
    pixelOf,
    drag,
    click: (x, y) => drag([x, y]),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    choose: (name) => page.getByRole('radio', { name }).check(),
    problem: () => page.locator('#problem').textContent(),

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
