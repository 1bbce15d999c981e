// The form fields that a board on a server declares. The server reads them with the same code.

export const FIELD_TYPES = ['text', 'email', 'tel', 'select', 'consent'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export interface Field {
  name: string;
  type: FieldType;
  label?: string;
  required?: boolean;
  /** What a `select` offers. */
  options?: string[];
}

/** A bare name stands for an optional field. */
export type DeclaredField = string | Field;

/** The most characters in a value. */
export const MAX_VALUE_LENGTH = 500;
/** The most characters in a label, and so in the words of a consent. */
export const MAX_LABEL_LENGTH = 2000;

/** Names with the same key, such as `email`, `Email` and `E-Mail`, are the same field. */
export function fieldKey(name: string): string {
  const key = name.toLowerCase();
  return key === 'e-mail' ? 'email' : key;
}

export const typeByName = (name: string): FieldType => (fieldKey(name) === 'email' ? 'email' : 'text');

export function toField(declared: DeclaredField): Field {
  return typeof declared === 'string' ? { name: declared, type: typeByName(declared) } : declared;
}

/** The field whose address wins the prize: the one named `email`, or else the first that takes an address. */
export function prizeEmailOf<Kind extends Pick<Field, 'name' | 'type'>>(fields: Kind[]): Kind | undefined {
  return fields.find(({ name }) => fieldKey(name) === 'email') ?? fields.find(({ type }) => type === 'email');
}
