// The editor's inputs for confirming addresses and for the webhook.
import { html } from 'lit';
import { bind, checkBox, inputId, LABELS, textBox, type CampaignForm } from './inputs.js';
import { asksForEmail } from './values.js';

const SECRET_BYTES = 24;

function newSecret(): string {
  return `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(SECRET_BYTES))))}`;
}

/** With no value, it is on wherever the server can send mail. */
export function confirmationField(form: CampaignForm): unknown {
  const { values, canMail, set } = form;
  if (!asksForEmail(values)) return '';
  const isOn = values.confirmEmail ? values.confirmEmail === 'true' : canMail;
  if (!canMail && !isOn) {
    return html`<p class="note">This server cannot send mail, so an address may be made up or somebody else’s. Whoever runs it can set <code>SMTP_URL</code>.</p>`;
  }
  const binding = { ...bind(form, 'confirmEmail'), value: isOn ? 'true' : '' };
  const hint =
    'Players type a code that is mailed to them. The prize, the draw and the webhook wait for it. The preview leaves this step out.';
  return checkBox(
    { ...binding, set: (value) => set({ confirmEmail: value ? '' : 'false' }) },
    { label: LABELS.confirmEmail, hint },
  );
}

export function webhookFields(form: CampaignForm): unknown[] {
  const { values, set } = form;
  const setUrl = (url: string): void =>
    set({ 'webhook.url': url, 'webhook.secret': values['webhook.secret'] || newSecret() });
  const url = textBox(
    { ...bind(form, 'webhook.url'), set: setUrl },
    {
      label: LABELS['webhook.url'],
      hint: 'Each entrant, prize and erasure is sent there. Your mailing tool, or a service that connects tools, gives you the address. After saving, test it under Leads.',
      placeholder: 'https://hooks.example/…',
    },
    'url',
  );
  const words = {
    label: LABELS['webhook.secret'],
    hint: 'With this, the receiver can check that a message is from this server.',
  };
  return [url, values['webhook.url'].trim() ? textBox(bind(form, 'webhook.secret'), words, 'code') : ''];
}

export const WEBHOOK_INPUT = inputId('webhook.url');
