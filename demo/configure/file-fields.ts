import { html, nothing, type TemplateResult } from 'lit';
import type { AttributeInfo } from '../shared/games.js';
import { kilobytes } from '../shared/text.js';
import { soundField, type ChosenFile } from './design.js';
import { field, textBox, type Form } from './fields.js';
import { hintOf, labelOf, soundLabelOf } from './labels.js';

/** Base64 takes four characters for three bytes. */
const sizeOf = ({ url }: ChosenFile): string => kilobytes((url.length * 3) / 4);

function fileButton(form: Form, name: string, accept: string, label = labelOf(name)): TemplateResult {
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) form.choose(name, input.files[0]);
    input.value = '';
  };
  return html`<label class="button">
    ${form.isReading(name) ? 'Reading…' : 'Choose'}
    <input type="file" id="${name}-file" accept=${accept} aria-label="${label}: choose a file for ${name}"
      aria-describedby="${name}-about" @change=${take} />
  </label>`;
}

function chosenFile(form: Form, name: string, file: ChosenFile, sample: TemplateResult): TemplateResult {
  const remove = (): void => {
    form.remove(name);
    document.getElementById(`${name}-file`)?.focus();
  };
  return html`<span class="chosen">${sample}<span><b>${file.name}</b> ${sizeOf(file)}</span></span>
    <button class="button" aria-label="Remove ${file.name}" @click=${remove}>✕</button>`;
}

/** The colours of a chosen picture. Each dresses the game, with the next one beside it. */
function paletteOffer(form: Form, colors: string[] = []): unknown {
  if (!colors.length) return nothing;
  const offer = (color: string, index: number): TemplateResult =>
    html`<button class="button swatch" style="background-color: ${color}" aria-label="Colour the game ${color}"
      aria-pressed=${form.design.typed['--arcade-accent'] === color}
      @click=${() => form.dress(color, colors[index ? 0 : 1])}></button>`;
  return html`<div class="row palette" role="group" aria-label="Colours from this picture">
    <b>Colour the game from it:</b> ${colors.map(offer)}
  </div>`;
}

export function pictureField(form: Form, attribute: AttributeInfo): TemplateResult {
  const { name } = attribute;
  const file = form.design.files[name];
  const source = file
    ? chosenFile(form, name, file, html`<img src=${file.url} alt="" />`)
    : textBox(form, name, 'Drop a file or a link', 'change');
  return field(form, {
    name,
    controlId: file ? `${name}-file` : name,
    hint: hintOf(attribute),
    control: html`${source}${fileButton(form, name, 'image/*')}`,
    more: paletteOffer(form, file?.colors),
    takesFile: true,
  });
}

export function soundFileField(form: Form, sound: string): TemplateResult {
  const name = soundField(sound);
  const file = form.design.files[name];
  const listen = (): unknown => new Audio(file.url).play().catch(() => undefined);
  const source = file
    ? chosenFile(
        form,
        name,
        file,
        html`<button class="button" aria-label="Listen to ${file.name}" @click=${listen}>▶</button>`,
      )
    : html`<span class="chosen note">Ours. Drop a short sound here.</span>`;
  return field(form, {
    name,
    label: soundLabelOf(sound),
    controlId: `${name}-file`,
    control: html`${source}${fileButton(form, name, 'audio/*', soundLabelOf(sound))}`,
    takesFile: true,
  });
}
