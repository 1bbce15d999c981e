import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Question } from '../boards/board.js';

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
  /** With no fields, the button stands beside the name. */
  hasFields: boolean;
  send(name: string): void;
}

export function renderNameForm({ text, question, hasFields, send }: FormContent): TemplateResult {
  const { name = '', suggestions = [], problem, busy } = question;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!busy) send((event.target as HTMLFormElement).querySelector('input')!.value.trim());
  };
  return html`<form part="form" class=${hasFields ? '' : 'short'} aria-busy=${!!busy} @submit=${submit}>
    <input
      part="input"
      name="name"
      required
      pattern=".*\\S.*"
      maxlength=${MAX_CODE_UNITS}
      dir="auto"
      list="names"
      autocomplete=${question.suggestions ? 'off' : 'nickname'}
      spellcheck="false"
      enterkeyhint="send"
      placeholder=${text.get('yourName')}
      aria-label=${text.get('yourName')}
      aria-describedby="problem"
      aria-invalid=${!!problem && problem !== 'badFields' && problem !== 'badEmail'}
      value=${name}
    />
    <datalist id="names">${suggestions.map((suggestion) => html`<option value=${suggestion}></option>`)}</datalist>
    <p id="problem" role="alert">${problem && text.get(problem)}</p>
    <slot name="fields" @keydown=${submitOnEnter}></slot>
    <button class="primary" part="button send">${text.get('send')}</button>
  </form>`;
}
