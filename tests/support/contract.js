import { describeAccess } from './contract/access.js';
import { describeAttributes } from './contract/attributes.js';
import { describeBrand } from './contract/brand.js';
import { describeEvents } from './contract/events.js';
import { describeForms } from './contract/forms.js';
import { describeGate } from './contract/gate.js';
import { describeGuest } from './contract/guest.js';
import { describeInput } from './contract/input.js';
import { describeLook } from './contract/look.js';
import { describeMembers } from './contract/members.js';
import { describeReplays } from './contract/replays.js';
import { describeSaves } from './contract/saves.js';
import { describeSlots } from './contract/slots.js';
import { undoAll } from './contract/tools.js';
import { drive, mount } from './element.js';

const SECTIONS = {
  attributes: describeAttributes,
  look: describeLook,
  brand: describeBrand,
  members: describeMembers,
  events: describeEvents,
  'the gate': describeGate,
  input: describeInput,
  'slots and parts': describeSlots,
  saves: describeSaves,
  'replays and ghosts': describeReplays,
  'goals and forms': describeForms,
  'a polite guest': describeGuest,
  access: describeAccess,
};

/**
 * Checks what every element promises. The tag must be defined already.
 *
 * @param {string} tag
 * @param {import('./drivers.js').Driver} driver
 * @example
 * describeContract('my-game', { action: 'jump', reflex: true, score: () => ['Space'], lose: () => [] });
 */
export function describeContract(tag, driver) {
  const game = {
    tag,
    driver,
    ...drive(driver),
    mount: (attributes, children) => mount(tag, { ...driver.attributes, ...attributes }, children),
  };
  describe(`<${tag}>`, () => {
    afterEach(undoAll);
    for (const [name, describeSection] of Object.entries(SECTIONS)) describe(name, () => describeSection(game));
  });
}
