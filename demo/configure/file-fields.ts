import { html, nothing, type TemplateResult } from 'lit';
import type { AttributeInfo } from '../shared/games.js';
import { kilobytes } from '../shared/text.js';
import { framesField, pictureOf, soundField, type ChosenFile } from './design.js';
import { field, textBox, type Form } from './fields.js';
import { framesHintOf, hintOf, labelOf } from './labels.js';
import { tintsFrom, type Tint } from './palette.js';

/** Base64 takes four characters for three bytes. The size of a file that is elsewhere is not known. */
const sizeOf = ({ url }: ChosenFile): string => (url.startsWith('data:') ? kilobytes((url.length * 3) / 4) : '');

function fileButton(form: Form, name: string, accept: string): TemplateResult {
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) form.choose(name, input.files[0]);
    input.value = '';
  };
  return html`<label class="button">
    ${form.isReading(name) ? 'Reading…' : 'Choose'}
    <input type="file" id="${name}-file" accept=${accept} aria-label="${labelOf(name)}: choose a file for ${name}"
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

/** The colours of a chosen picture. Each dresses the game. */
function paletteOffer(form: Form, tints: Tint[]): unknown {
  if (!tints.length) return nothing;
  const offer = (tint: Tint): TemplateResult =>
    html`<button class="button swatch" style="background-color: ${tint[0]}" aria-label="Colour the game ${tint[0]}"
      aria-pressed=${form.design.tint?.[0] === tint[0]} @click=${() => form.dress(tint)}></button>`;
  return html`<div class="row palette" role="group" aria-label="Colours from this picture">
    <b>Colour the game from it:</b> ${tints.map(offer)}
  </div>`;
}

/** It is asked once there is a picture, if the game can animate that one. */
function framesQuestion(form: Form, picture: string): unknown {
  const name = framesField(picture);
  const attribute = form.design.game.attributes.find((each) => each.name === name);
  if (!attribute || !pictureOf(form.design, picture)) return nothing;
  const control = html`<input id=${name} inputmode="numeric" autocomplete="off" aria-describedby="${name}-about"
    placeholder="1" .value=${form.design.typed[name] ?? ''}
    @input=${({ target }: Event) => form.set(name, (target as HTMLInputElement).value)} />`;
  return field(form, { name, label: 'How many frames are in this picture?', hint: framesHintOf(attribute), control });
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
    more: [framesQuestion(form, name), paletteOffer(form, tintsFrom(file?.colors))],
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
    label: labelOf(name),
    controlId: `${name}-file`,
    control: html`${source}${fileButton(form, name, 'audio/*')}`,
    takesFile: true,
  });
}
