// The page's own inputs, in the `fields` slot. They belong to no form of ours, so we do for them what a form would.
import type { Details } from './boards/board.js';
import { fieldKey, MAX_LABEL_LENGTH, type Field as Declared } from './declared-fields.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function fieldsOf(host: Element): Field[] {
  const all = [...host.querySelectorAll<Field>('input, select, textarea')];
  return all.filter((field) => field.closest('[slot=fields]') && !field.disabled);
}

const isTick = (field: Field): field is HTMLInputElement => ['checkbox', 'radio'].includes(field.type);

export function hasFields(host: Element): boolean {
  return fieldsOf(host).length > 0;
}

/** The page's input for a field of the board's, if it has one. */
export function slottedInput(host: Element, name: string): Field | undefined {
  return fieldsOf(host).find((field) => fieldKey(field.name) === fieldKey(name));
}

function consentBoxes(host: Element, declared: Declared[]): HTMLInputElement[] {
  const inputs = declared.filter(({ type }) => type === 'consent').map(({ name }) => slottedInput(host, name));
  return inputs.filter((input): input is HTMLInputElement => input?.type === 'checkbox');
}

/** A box that the page has ticked is no consent of the player's. Their own tick stays. */
export function untickConsents(host: Element, declared: Declared[]): void {
  for (const box of consentBoxes(host, declared)) box.defaultChecked = false;
}

/** The answer of each box that stands for a consent, whatever its `value`, and the words of its label. */
export function readConsents(host: Element, declared: Declared[]): Required<Pick<Details, 'fields' | 'shown'>> {
  const boxes = consentBoxes(host, declared);
  const wordsOf = (box: HTMLInputElement): string =>
    (box.labels?.[0]?.innerText ?? box.getAttribute('aria-label') ?? '')
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, MAX_LABEL_LENGTH);
  return {
    fields: Object.fromEntries(boxes.map(({ name, checked }) => [name, checked ? 'yes' : 'no'])),
    shown: Object.fromEntries(boxes.map((box) => [box.name, wordsOf(box)])),
  };
}

/** The values by name, or `undefined` once the browser has pointed out a field that is wrong. */
export function readFields(host: Element): Record<string, string> | undefined {
  const fields = fieldsOf(host);
  if (!fields.every((field) => field.reportValidity())) return undefined;
  const values = new Map<string, string[]>();
  for (const field of fields.filter((field) => field.name && (!isTick(field) || field.checked))) {
    const chosen = 'selectedOptions' in field ? [...field.selectedOptions] : [field];
    values.set(field.name, [...(values.get(field.name) ?? []), ...chosen.map(({ value }) => value)]);
  }
  return Object.fromEntries([...values].map(([name, list]) => [name, list.join(', ')]));
}

/** The next person at the device should not find the last one's address, or their consent. */
export function resetFields(host: Element): void {
  for (const field of fieldsOf(host)) {
    if ('options' in field) for (const option of field.options) option.selected = option.defaultSelected;
    else if (isTick(field)) field.checked = field.defaultChecked;
    else field.value = field.defaultValue;
  }
}

/** For our inputs and the page's alike. */
export function switchOffAutofill(host: Element): void {
  const ours = host.shadowRoot!.querySelectorAll<Field>('input, select');
  for (const field of [...ours, ...fieldsOf(host)]) field.autocomplete = 'off';
}
