// What a second editor has saved for a value that this one has changed too.
import { html, nothing, type TemplateResult } from 'lit';
import type { ChosenFile } from '../../../../demo/configure/design.js';
import { labelOf } from '../../../../demo/configure/labels.js';
import type { Draft } from './draft.js';
import { LABELS } from './inputs.js';
import { questionsOf } from './values.js';

function describe(key: string, value: string): unknown {
  if (!value) return html`<i>nothing</i>`;
  if (key === 'fields')
    return questionsOf({ fields: value })
      .map(({ name, label }) => label || name)
      .join(' · ');
  if (!key.startsWith('file.')) return value;
  const { url, name } = JSON.parse(value) as ChosenFile;
  return html`<a href=${url} target="_blank">${name}</a>`;
}

export function renderClashes(draft: Draft, onSettled: () => void): unknown {
  const { clashes, values } = draft;
  if (!clashes.length) return nothing;
  // The second click of a double click would settle the next clash, which has moved up.
  const settle = (act: () => void) => (click: MouseEvent) => {
    if (click.detail > 1) return;
    act();
    onSettled();
  };
  const item = (key: string): TemplateResult => html`<li class="stack">
    <h3>${LABELS[key] ?? labelOf(key.replace(/^\w+\./, ''))}</h3>
    <p>Theirs: <bdi>${describe(key, draft.saved(key))}</bdi><br>Yours: <bdi>${describe(key, values[key])}</bdi></p>
    <div class="buttons">
      <button class="button" @click=${settle(() => draft.keep(key))}>Keep mine</button>
      <button class="button" @click=${settle(() => draft.set({ [key]: draft.saved(key) }))}>Take theirs</button>
    </div>
  </li>`;
  return html`<section class="card clashes" tabindex="-1" aria-labelledby="clashes">
    <h2 id="clashes">Somebody else has changed this campaign</h2>
    <p>Their other changes and yours are all in the form. Choose where you both changed the same thing, and save again.</p>
    <ul class="stack">${clashes.map(item)}</ul>
  </section>`;
}
