import { describeAccess } from './sections/access.js';
import { describeAttributes } from './sections/attributes.js';
import { describeBrand } from './sections/brand.js';
import { describeEvents } from './sections/events.js';
import { describeForms } from './sections/forms.js';
import { describeGate } from './sections/gate.js';
import { describeGuest } from './sections/guest.js';
import { describeInput } from './sections/input.js';
import { describeLook } from './sections/look.js';
import { describeMembers } from './sections/members.js';
import { describeReplays } from './sections/replays.js';
import { describeSaves } from './sections/saves.js';
import { describeSlots } from './sections/slots.js';
import { describeTesting } from './sections/testing.js';
import { undoAll } from './tools.js';
import { drive, mount } from '../support/element.js';
import { itSharedFor } from '../support/matrix.js';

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
  'playTo and lose': describeTesting,
};

/**
 * Checks what every element promises. The tag must be defined already.
 *
 * @param {string} tag
 * @param {import('../support/drivers.js').Driver} driver
 * @example
 * describeContract('my-game', { action: 'jump', reflex: true, score: () => ['Space'], lose: () => [] });
 */
export function describeContract(tag, driver) {
  const game = {
    tag,
    driver,
    itShared: itSharedFor(tag, it),
    ...drive(driver),
    mount: (attributes, children) => mount(tag, { ...driver.attributes, ...attributes }, children),
  };
  describe(`<${tag}>`, () => {
    afterEach(undoAll);
    for (const [name, describeSection] of Object.entries(SECTIONS)) describe(name, () => describeSection(game));
  });
}
