// The part of the editor that lists what players are asked.
import { html, nothing, type TemplateResult } from 'lit';
import { fieldKey, prizeEmailOf, type FieldType } from '../../../../src/leaderboard/declared-fields.js';
import { checkBox, inputId, textArea, textBox, type Binding, type CampaignForm } from './inputs.js';
import { questionsOf, type Question } from './values.js';

const KINDS: Record<FieldType, string> = {
  email: 'Email address',
  consent: 'Consent box',
  text: 'Text',
  tel: 'Phone number',
  select: 'Choice',
};

/** What can be added. A browser fills in a field that has a name which it knows. */
const PRESETS: [button: string, question: Partial<Question> & Pick<Question, 'name' | 'type'>][] = [
  ['Email address', { name: 'email', type: 'email', required: true }],
  ['Consent box', { name: 'consent', type: 'consent', label: 'I accept the terms.', required: true }],
  ['Full name', { name: 'full name', type: 'text', label: 'Full name' }],
  ['Phone number', { name: 'phone', type: 'tel' }],
  ['Postcode', { name: 'postcode', type: 'text', label: 'Postcode' }],
  ['Choice', { name: 'choice', type: 'select', label: 'Your nearest shop', options: 'North\nSouth' }],
  ['Other text', { name: 'answer', type: 'text', label: 'Your answer' }],
];

/** Under these names any question may have been asked, so a new one must not take over what was answered there. */
const VAGUE_NAMES = ['consent', 'choice', 'answer'];

const keyOf = ({ name }: Question): string => fieldKey(name.trim());

function freeName(wanted: string, questions: Question[], { fieldKeys }: CampaignForm): string {
  const taken = questions.map(keyOf);
  if (VAGUE_NAMES.includes(wanted)) taken.push(...fieldKeys.saved, ...fieldKeys.answered);
  // This name would make a second address the one that wins.
  if (questions.some(({ type }) => type === 'email')) taken.push('email');
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted} ${count}`;
  return name;
}

function change(form: CampaignForm, questions: Question[], focused?: string): void {
  form.set({ fields: JSON.stringify(questions) }, focused);
}

function labelInput(binding: Binding, { type }: Question, isPrizeEmail: boolean): TemplateResult {
  if (type === 'consent') {
    return textArea(binding, {
      label: 'Words beside the box',
      hint: 'Each consent is stored with these words and its time.',
    });
  }
  const placeholder = type === 'email' || type === 'tel' ? 'Automatic' : undefined;
  const hint = isPrizeEmail ? 'Each address that is given here wins only once.' : undefined;
  return textBox(binding, { label: 'Label', placeholder, hint });
}

/** Answers are stored under the name, so it stays once there are some. */
function nameInput(binding: Binding, form: CampaignForm, questions: Question[], at: number): TemplateResult {
  const key = keyOf(questions[at]);
  const isBeingNamed =
    document.activeElement?.id === binding.id || questions.filter((other) => keyOf(other) === key).length > 1;
  return form.fieldKeys.answered.includes(key) && !isBeingNamed
    ? html`<p class="note lead">Players have answered it, in the export’s column <b>${binding.value}</b>. To ask something else, remove it and add a new question.</p>`
    : textBox(binding, { label: 'Column in the export' }, 'code');
}

function renderQuestion(form: CampaignForm, questions: Question[], at: number): TemplateResult {
  const question = questions[at];
  const idOf = (part: string, index = at): string => inputId(`fields.${index}.${part}`);
  const bind = (part: keyof Question): Binding => ({
    id: idOf(part),
    value: String(question[part] || ''),
    problems: form.problems,
    set: (value) => change(form, questions.with(at, { ...question, [part]: part === 'required' ? !!value : value })),
  });
  const moveUp = (): void =>
    change(form, questions.toSpliced(at - 1, 2, question, questions[at - 1]), idOf('label', at - 1));
  // The second click of a double click would remove the next question, which has moved up.
  const remove = ({ detail }: MouseEvent): unknown =>
    detail < 2 && change(form, questions.toSpliced(at, 1), 'add-question');
  const kind = `${at + 1}. ${KINDS[question.type]}`;
  return html`<div class="question" role="group" aria-labelledby=${idOf('kind')}>
    <div class="line">
      <h3 id=${idOf('kind')}>${kind}</h3>
      ${at ? html`<button class="button" aria-label="Move up: ${kind}" @click=${moveUp}>↑</button>` : nothing}
      <button class="button" aria-label="Remove: ${kind}" @click=${remove}>✕</button>
    </div>
    ${labelInput(bind('label'), question, prizeEmailOf(questions) === question)}
    ${question.type === 'select' ? textArea(bind('options'), { label: 'Choices, one on each line' }) : nothing}
    ${checkBox(bind('required'), { label: 'Needed to take part' })}
    ${nameInput(bind('name'), form, questions, at)}
  </div>`;
}

export function questionFields(form: CampaignForm): TemplateResult[] {
  const questions = questionsOf(form.values);
  const button = ([label, preset]: (typeof PRESETS)[number]): TemplateResult => {
    const added = { label: '', required: false, options: '', ...preset, name: freeName(preset.name, questions, form) };
    const add = ({ detail }: MouseEvent): unknown =>
      detail < 2 && change(form, [...questions, added], inputId(`fields.${questions.length}.label`));
    return html`<button class="button" @click=${add}>+ ${label}</button>`;
  };
  return [
    html`<p class="note lead">After their first score, players are asked for a name for the list, and then for these. Ask for an email address to keep one person from winning twice.</p>`,
    ...questions.map((_, at) => renderQuestion(form, questions, at)),
    html`<div class="row add" id="add-question" role="group" aria-label="Add a question" tabindex="-1">${PRESETS.map(button)}</div>`,
  ];
}
