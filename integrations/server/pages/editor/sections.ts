// The editor's form, group by group. The look and the game's rules are the configurator's own controls.
import { html } from 'lit';
import games from 'virtual:games';
import type { Form } from '../../../../demo/configure/fields.js';
import { fieldsByGroup, group } from '../../../../demo/configure/groups.js';
import { isTimed } from '../../../../src/leaderboard/game.js';
import { addressOf } from '../snippets.js';
import { adviceFor } from './goals.js';
import { bind, checkBox, choice, dateBox, inputId, LABELS, textArea, textBox, type CampaignForm } from './inputs.js';
import { confirmationField, webhookFields } from './leads.js';
import { questionFields } from './questions.js';
import { idOf } from './values.js';

const PERIODS: [string, string][] = [
  ['all', 'Never'],
  ['day', 'Each day'],
  ['week', 'Each week'],
  ['month', 'Each month'],
];
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });
const LANGUAGES = Object.keys(games[0].scripts).map((code): [string, string] => [code, LANGUAGE_NAMES.of(code)!]);
const TIME_ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

/** The first two arguments of an input. */
function about(form: CampaignForm, key: string, hint?: string, placeholder?: string) {
  return [bind(form, key), { label: LABELS[key], hint, placeholder }] as const;
}

function campaignFields(form: CampaignForm, isNew: boolean): unknown[] {
  const id = idOf(form.values);
  return [
    textBox(...about(form, 'title')),
    textArea(...about(form, 'intro')),
    choice(...about(form, 'lang', 'For the game, the form and the page.'), LANGUAGES),
    choice(
      ...about(form, 'game'),
      games.map(({ tag, title }) => [tag, title]),
    ),
    isNew
      ? textBox(...about(form, 'id', `Players go to ${addressOf(id)}. It cannot be changed later.`, id), 'code')
      : '',
  ];
}

function drawAdvice({ values, set }: CampaignForm): unknown {
  if (!values.goal)
    return html`<p class="note advice">No score wins a code. When the time comes, draw the winners under <b>Winners</b>.</p>`;
  const makeDraw = (): void => set({ goal: '', sharedCoupon: '' }, inputId('prize'));
  return html`<div class="advice">
    <p class="note"><b>Is the prize large? Draw it.</b> A program can reach any score, but in a draw each entrant has one chance. To draw among those who reach a score, keep the score and give no code.</p>
    <button type="button" class="button" @click=${makeDraw}>Draw among all who play</button>
  </div>`;
}

function prizeFields(form: CampaignForm): unknown[] {
  const scale = adviceFor(form.values.game)?.scale ?? '';
  const [goal, words] = about(form, 'goal', `${scale} If no score wins a code, leave this and the code below empty.`);
  return [
    textBox(
      ...about(form, 'prize', 'The page states it before the first game. If no score wins, say here how it is won.'),
    ),
    isTimed(form.values.game)
      ? textBox(goal, { ...words, label: 'Seconds to last' }, 'decimal')
      : textBox(goal, words, 'numeric'),
    textBox(
      ...about(
        form,
        'sharedCoupon',
        'Leave it empty to give each winner their own code, from a list that you add after saving.',
      ),
      'code',
    ),
    drawAdvice(form),
  ];
}

function timeFields(form: CampaignForm): unknown[] {
  const zones = [...new Set([...TIME_ZONES, form.values.timeZone])];
  return [
    dateBox(...about(form, 'opens', 'With none, it is open as soon as you save it.')),
    dateBox(...about(form, 'closes', 'With no time, it ends at midnight after that day.')),
    choice(
      ...about(form, 'timeZone'),
      zones.map((zone) => [zone, zone.replaceAll('_', ' ')]),
    ),
    textBox(...about(form, 'tries', undefined, 'No limit'), 'numeric'),
    choice(...about(form, 'period'), PERIODS),
  ];
}

function legalFields(form: CampaignForm): unknown[] {
  return ['terms', 'privacy'].map((key) =>
    textBox(...about(form, key, undefined, `https://shop.example/${key}`), 'url'),
  );
}

function safetyFields(form: CampaignForm): unknown[] {
  return [
    textArea(
      ...about(
        form,
        'origins',
        'One on each line. A site with www. and without it counts as two. Its own page always works.',
        'Any that the server allows',
      ),
    ),
    checkBox(...about(form, 'approveNames', 'A score is listed at once, and its name when you have approved it.')),
    textBox(
      ...about(
        form,
        'couponsPerAddress',
        'Further winners wait until you release their prize. Raise it for a fair or an office.',
        '5',
      ),
      'numeric',
    ),
    form.canMail
      ? textBox(
          ...about(
            form,
            'mailsPerNetwork',
            'Further players must wait to confirm their address. Raise it for a fair or an office.',
            '30',
          ),
          'numeric',
        )
      : '',
    textBox(
      ...about(
        form,
        'tokenSecret',
        'Only for a site whose programmer signs players in. With it, nobody can take part on the campaign’s own page.',
      ),
      'code',
    ),
  ];
}

export function renderSections(form: CampaignForm, controls: Form, { isNew }: { isNew: boolean }): unknown[] {
  const { brand, pictures, colors, sounds, words, rules, page } = fieldsByGroup(controls);
  const warning = html`<p class="note lead">A change to these begins a new ranking.</p>`;
  return [
    group('Campaign', campaignFields(form, isNew), { open: true }),
    group('Prize', prizeFields(form), { open: true }),
    group('Your brand', brand, { open: true }),
    group('The form', [...questionFields(form), confirmationField(form), ...legalFields(form)], { open: true }),
    group('Dates and tries', timeFields(form), { open: true }),
    group('Rules', [isNew ? '' : warning, ...rules]),
    group('More pictures', pictures),
    group('More colours', colors),
    group('Sound', sounds),
    group('Words in the game', words),
    group('Buttons and keys', page),
    group('Webhook', webhookFields(form)),
    group('Sites and safety', safetyFields(form)),
  ];
}
