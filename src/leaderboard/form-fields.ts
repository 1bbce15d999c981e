// The page's own inputs, in the `fields` slot. They belong to no form of ours, so we do for them what a form would.

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function fieldsOf(host: Element): Field[] {
  const all = [...host.querySelectorAll<Field>('input, select, textarea')];
  return all.filter((field) => field.closest('[slot=fields]') && !field.disabled);
}

const isTick = (field: Field): field is HTMLInputElement => ['checkbox', 'radio'].includes(field.type);

export function hasFields(host: Element): boolean {
  return fieldsOf(host).length > 0;
}

export function emailInputOf(host: Element): Field | undefined {
  return fieldsOf(host).find(({ name }) => /^e-?mail$/i.test(name));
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
