// The forms with one input: an email address, and the code that was mailed to it. They need no input of the page's.
import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Standing } from '../boards/board.js';
import type { StringKey } from '../strings.js';

/** The longest address that mail can be sent to. */
const MAX_LENGTH = 254;
const CODE_DIGITS = 6;

type Send = (value: string) => unknown;

/** An address needs the whole width, so that a slip at its end can be seen. */
function shortForm(
  text: Text,
  { claim }: Standing,
  send: Send,
  input: TemplateResult,
  button: StringKey,
): TemplateResult {
  const { problem, busy } = claim ?? {};
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!busy) send((event.target as HTMLFormElement).querySelector('input')!.value);
  };
  return html`<form part="form" class=${button === 'confirm' ? 'beside' : ''} aria-busy=${!!busy} @submit=${submit}>
    ${input}
    <p class="problem" id="problem" role="alert">${problem && text.get(problem)}</p>
    <button class="primary" part="button send">${text.get(button)}</button>
  </form>`;
}

export function renderEmailForm(text: Text, standing: Standing, send: Send, value = ''): TemplateResult {
  const input = html`<input part="input" type="email" name="email" dir="ltr" required maxlength=${MAX_LENGTH} value=${value}
    autocomplete="email" enterkeyhint="send" placeholder=${text.get('yourEmail')} aria-label=${text.get('yourEmail')}
    aria-describedby="problem" aria-invalid=${standing.claim?.problem === 'badEmail'} />`;
  return shortForm(text, standing, send, input, 'send');
}

/** A code is sent as soon as its last digit is typed or pasted, but not while a wrong one is being mended. */
export function renderCodeForm(text: Text, standing: Standing, send: Send): TemplateResult {
  const problem = standing.claim?.problem;
  const sendIfWhole = ({ target, inputType }: InputEvent): void => {
    const { value, selectionEnd, form } = target as HTMLInputElement;
    const isWhole = value.match(/\p{Nd}/gu)?.length === CODE_DIGITS && selectionEnd === value.length;
    if (isWhole && !inputType?.startsWith('delete')) form!.requestSubmit();
  };
  const input = html`<input part="input" class="digits" name="code" required dir="ltr" inputmode="numeric" maxlength="20"
    autocomplete="one-time-code" enterkeyhint="send" placeholder=${text.get('yourCode')} aria-label=${text.get('yourCode')}
    aria-describedby="problem" aria-invalid=${problem === 'wrongCode'} @input=${sendIfWhole} />`;
  return shortForm(text, standing, send, input, 'confirm');
}
