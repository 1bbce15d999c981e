import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Standing } from '../boards/board.js';

/** The longest address that mail can be sent to. */
const MAX_LENGTH = 254;

/** Asks a winner for the email address that their prize waits for. It needs no input of the page's. */
export function renderEmailForm(text: Text, { claim }: Standing, send: (email: string) => void): TemplateResult {
  const { problem, busy } = claim ?? {};
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!busy) send((event.target as HTMLFormElement).querySelector('input')!.value);
  };
  return html`<form part="form" class="short" aria-busy=${!!busy} @submit=${submit}>
    <input
      part="input"
      type="email"
      name="email"
      required
      maxlength=${MAX_LENGTH}
      autocomplete="email"
      enterkeyhint="send"
      placeholder=${text.get('yourEmail')}
      aria-label=${text.get('yourEmail')}
      aria-describedby="problem"
      aria-invalid=${problem === 'badEmail'}
    />
    <p class="problem" id="problem" role="alert">${problem && text.get(problem)}</p>
    <button class="primary" part="button send">${text.get('send')}</button>
  </form>`;
}
