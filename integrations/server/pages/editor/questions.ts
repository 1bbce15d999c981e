// The part of the editor that lists what players are asked.
import { html, nothing, type TemplateResult } from 'lit';
import { fieldKey, type FieldType } from '../../../../src/leaderboard/declared-fields.js';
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

function freeName(wanted: string, questions: Question[]): string {
  const taken = questions.map(({ name }) => fieldKey(name.trim()));
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted} ${count}`;
  return name;
}

function change(form: CampaignForm, questions: Question[], focused?: string): void {
  form.set({ fields: JSON.stringify(questions) }, focused);
}

function labelInput(binding: Binding, { type }: Question): TemplateResult {
  if (type === 'consent') {
    return textArea(binding, {
      label: 'Words beside the box',
      hint: 'Each consent is stored with these words and its time.',
    });
  }
  const placeholder = type === 'email' || type === 'tel' ? 'Automatic' : undefined;
  return textBox(binding, { label: 'Label', placeholder });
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
    ${labelInput(bind('label'), question)}
    ${question.type === 'select' ? textArea(bind('options'), { label: 'Choices, one on each line' }) : nothing}
    ${checkBox(bind('required'), { label: 'Needed to take part' })}
    ${textBox(bind('name'), { label: 'Column in the export' }, 'code')}
  </div>`;
}

export function questionFields(form: CampaignForm): TemplateResult[] {
  const questions = questionsOf(form.values);
  const button = ([label, preset]: (typeof PRESETS)[number]): TemplateResult => {
    const added = { label: '', required: false, options: '', ...preset, name: freeName(preset.name, questions) };
    const add = ({ detail }: MouseEvent): unknown =>
      detail < 2 && change(form, [...questions, added], inputId(`fields.${questions.length}.label`));
    return html`<button class="button" @click=${add}>+ ${label}</button>`;
  };
  return [
    html`<p class="note lead">After their first score, players are asked for a name for the list, and then for these. With an email address, each address wins only once.</p>`,
    ...questions.map((_, at) => renderQuestion(form, questions, at)),
    html`<div class="row add" id="add-question" role="group" aria-label="Add a question" tabindex="-1">${PRESETS.map(button)}</div>`,
  ];
}
