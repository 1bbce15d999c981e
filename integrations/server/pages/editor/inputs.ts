// The inputs for a board's own fields, laid out as the configurator's are.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { field } from '../../../../demo/configure/fields.js';
import type { Problem } from '../../../../demo/configure/problems.js';
import type { Values } from './values.js';

export interface CampaignForm {
  values: Values;
  canMail: boolean;
  /** The keys of the form's fields that are saved, and of those that players have answered, at any time. */
  fieldKeys: Record<'saved' | 'answered', string[]>;
  /** By the id of the input. */
  problems: Map<string, Problem>;
  /** `focused` is the id of what takes the focus afterwards, in place of a button that goes or moves. */
  set(changes: Values, focused?: string): void;
}

/** One input, with where its value comes from and goes. */
export interface Binding {
  id: string;
  value: string;
  problems: Map<string, Problem>;
  set(value: string): void;
}

interface Words {
  label: string;
  hint?: string;
  placeholder?: string;
}

export const LABELS: Record<string, string> = {
  id: 'Address',
  game: 'Game',
  lang: 'Language',
  title: 'Headline',
  intro: 'Introduction',
  prize: 'Prize',
  goal: 'Score that wins',
  sharedCoupon: 'One code for every winner',
  opens: 'First day',
  closes: 'Last day',
  timeZone: 'Time zone',
  period: 'A new ranking',
  tries: 'Tries a day',
  fields: 'The form’s questions',
  terms: 'Link to your terms',
  privacy: 'Link to your privacy notice',
  origins: 'Sites that may show it',
  approveNames: 'Approve each name',
  couponsPerAddress: 'Unchecked winners a day from one network',
  confirmEmail: 'Confirm each email address',
  mailsPerNetwork: 'Codes an hour for one network',
  'webhook.url': 'Webhook address',
  'webhook.secret': 'Webhook secret',
  tokenSecret: 'Secret for signed-in players',
  ticketMinutes: 'Minutes in which a score must arrive',
  tint: 'Colours from a picture',
};

/** The prefix keeps it apart from the configurator's inputs, whose ids are the game's attributes. */
export const inputId = (path: string): string => `board-${path.replaceAll('.', '-')}`;

export function bind({ values, problems, set }: CampaignForm, key: string): Binding {
  return { id: inputId(key), value: values[key] ?? '', problems, set: (value) => set({ [key]: value }) };
}

const targetOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

function labelled(binding: Binding, { label, hint }: Words, control: unknown): TemplateResult {
  return field(binding, { name: binding.id, label, hint, control });
}

/** A `mode` other than `text` is for codes, numbers and addresses, which a phone must not correct. */
export function textBox(
  binding: Binding,
  words: Words,
  mode: 'text' | 'code' | 'numeric' | 'decimal' | 'url' = 'text',
): TemplateResult {
  const { id, value, problems, set } = binding;
  const isProse = mode === 'text';
  const control = html`<input id=${id} class=${mode} dir="auto" autocomplete="off" inputmode=${mode === 'code' ? nothing : mode}
    autocapitalize=${isProse ? nothing : 'off'} spellcheck=${isProse} placeholder=${words.placeholder ?? nothing}
    aria-describedby="${id}-about" aria-invalid=${problems.has(id)} .value=${live(value)} @input=${(event: Event) => set(targetOf(event).value)}>`;
  return labelled(binding, words, control);
}

export function textArea(binding: Binding, words: Words): TemplateResult {
  const { id, value, problems, set } = binding;
  const control = html`<textarea id=${id} rows="3" dir="auto" placeholder=${words.placeholder ?? nothing}
    aria-describedby="${id}-about" aria-invalid=${problems.has(id)} .value=${live(value)} @input=${(event: Event) => set(targetOf(event).value)}></textarea>`;
  return labelled(binding, words, control);
}

export function choice(binding: Binding, words: Words, options: [value: string, label: string][]): TemplateResult {
  const { id, value, set } = binding;
  const control = html`<select id=${id} aria-describedby="${id}-about" @change=${(event: Event) => set(targetOf(event).value)}>
    ${options.map(([own, label]) => html`<option value=${own} .selected=${live(own === (value || options[0][0]))}>${label}</option>`)}
  </select>`;
  return labelled(binding, words, control);
}

export function checkBox(binding: Binding, words: Words): TemplateResult {
  const { id, value, set } = binding;
  const control = html`<input id=${id} type="checkbox" aria-describedby="${id}-about" .checked=${live(!!value)}
    @change=${(event: Event) => set(targetOf(event).checked ? 'true' : '')}>`;
  return labelled(binding, words, control);
}

/** A day, with a time that can be left out. The time stays while the day is being retyped. */
export function dateBox(binding: Binding, words: Words): TemplateResult {
  const { id, value, problems, set } = binding;
  const [day, clock = ''] = value.split('T');
  const time = clock.slice(0, 5);
  const write = (day: string, time: string): void => set(time ? `${day}T${time}` : day);
  // A time with seconds is the moment of Close now, which means nothing on another day.
  const setDay = (event: Event): void => write(targetOf(event).value, clock === time ? time : '');
  const control = html`<input id=${id} type="date" aria-describedby="${id}-about" aria-invalid=${problems.has(id)}
      .value=${live(day)} @input=${setDay}>
    <input type="time" aria-label="${words.label}: time" ?disabled=${!day}
      .value=${live(time)} @input=${(event: Event) => write(day, targetOf(event).value)}>`;
  return labelled(binding, words, control);
}
