import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Text } from '../../ui/text.js';
import type { Details, Question } from '../boards/board.js';
import type { Field } from '../declared-fields.js';
import type { FormDraft } from '../form-draft.js';
import { renderField } from './fields.js';

/** Room for 24 of the longest emoji. The board counts the characters. */
const MAX_CODE_UNITS = 384;

/** Safari ends a composition before it sends the Enter that ended it, and marks that key only by this code. */
const INPUT_METHOD_KEY = 229;

/** An input of the page's is in no form, so Enter would do nothing there. */
function submitOnEnter(event: KeyboardEvent): void {
  const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
  if (event.key !== 'Enter' || isComposing || (event.target as Element).localName !== 'input') return;
  event.preventDefault();
  (event.currentTarget as Element).closest('form')!.requestSubmit();
}

export interface FormContent {
  text: Text;
  question: Question;
  draft: FormDraft;
  /** The board's fields for which the element draws inputs. */
  fields: Field[];
  /** Whether the page has inputs of its own. */
  hasSlotted: boolean;
  links: unknown;
  send(details: Details): void;
}

/** The browser may have filled an input in without an event, so the values are read from the inputs themselves. */
function readForm(form: HTMLFormElement, fields: Field[]): Details {
  const [name, ...inputs] = form.querySelectorAll<HTMLInputElement>('input, select');
  const valueOf = ({ type, checked, value }: HTMLInputElement): string =>
    type !== 'checkbox' ? value : checked ? 'yes' : 'no';
  const consents = fields.filter(({ type }) => type === 'consent');
  return {
    name: name.value.trim(),
    fields: Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)])),
    shown: Object.fromEntries(consents.map(({ name, label = '' }) => [name, label])),
  };
}

export function renderNameForm({
  text,
  question,
  draft,
  fields,
  hasSlotted,
  links,
  send,
}: FormContent): TemplateResult {
  const { name = '', suggestions = [], problem, refused, busy } = question;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!busy) send(readForm(event.target as HTMLFormElement, fields));
  };
  const wrong = fields.find(({ name }) => name === question.field);
  const input = (field: Field, index: number): TemplateResult => {
    const onInput = (value: string): void => draft.set(field, value);
    return renderField(
      { text, field, value: draft.get(field, refused), problem: field === wrong ? problem : undefined, onInput },
      index,
    );
  };
  const hasMore = hasSlotted || fields.length > 0;
  const message = problem && text.get(problem);
  const isAboutName = !question.field && problem !== 'badFields';
  return html`<form part="form" class=${hasMore ? '' : 'short'} aria-busy=${!!busy} @submit=${submit}>
    ${fields.length ? html`<label for="name">${text.get('yourName')}</label>` : ''}
    <input
      id="name"
      part="input"
      name="name"
      required
      pattern=".*\\S.*"
      maxlength=${MAX_CODE_UNITS}
      dir="auto"
      list="names"
      autocomplete=${question.suggestions ? 'off' : 'nickname'}
      spellcheck="false"
      enterkeyhint=${hasMore ? nothing : 'send'}
      placeholder=${fields.length ? nothing : text.get('yourName')}
      aria-label=${fields.length ? nothing : text.get('yourName')}
      aria-describedby="problem"
      aria-invalid=${!!problem && isAboutName}
      value=${draft.name ?? name}
      @input=${({ target }: Event) => (draft.name = (target as HTMLInputElement).value)}
    />
    <datalist id="names">${suggestions.map((suggestion) => html`<option value=${suggestion}></option>`)}</datalist>
    <p class="problem" id="problem" role="alert">${isAboutName ? message : undefined}</p>
    <slot name="fields" @keydown=${submitOnEnter}></slot>
    <p class="problem" role="alert">${isAboutName || wrong ? undefined : message}</p>
    ${repeat(fields, ({ name }) => name, input)} ${links}
    <button class="primary" part="button send">${text.get('send')}</button>
  </form>`;
}
