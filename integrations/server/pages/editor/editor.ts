import { html, nothing, type TemplateResult } from 'lit';
import { carriedTo, type Design } from '../../../../demo/configure/design.js';
import { hearDrops, type Drop } from '../../../../demo/configure/drops.js';
import { Workshop } from '../../../../demo/configure/workshop.js';
import { fieldKey } from '../../../../src/leaderboard/declared-fields.js';
import type { BoardSettings } from '../../src/http/editor-routes.js';
import type { Api, ApiError } from '../api.js';
import { ask } from '../dialog.js';
import { Notice } from '../notice.js';
import { PageElement } from '../page-element.js';
import { renderClashes } from './clashes.js';
import { Draft, forgetDrafts } from './draft.js';
import { adviceFor } from './goals.js';
import { WEBHOOK_INPUT } from './leads.js';
import { byInput, showFirst } from './mistakes.js';
import { saveChanges, saveNew } from './save.js';
import { renderSections } from './sections.js';
import { Trial } from './trial.js';
import { upload } from './upload.js';
import {
  boardOf,
  copiedValues,
  designOf,
  exampleValues,
  gameOf,
  isDesignKey,
  questionsOf,
  valuesOf,
  valuesOfDesign,
  type Values,
} from './values.js';

interface Parts {
  draft: Draft;
  workshop: Workshop;
  trial: Trial;
}

/** The form for a new or a saved campaign, beside its page. */
export class AdminEditor extends PageElement {
  declare api: Api;
  /** The id of the campaign to change. */
  declare board?: string;
  /** For a new campaign, the id of the one to copy. */
  declare model?: string;
  declare canMail: boolean;
  declare opensAtWebhook?: boolean;
  readonly #notice = new Notice(this);
  readonly #connection = new AbortController();
  /** What the server last found wrong, by the id of the input. */
  readonly #mistakes = new Map<string, string>();
  #parts?: Parts;
  /** The names of the form's fields that players have answered. */
  #answered: string[] = [];
  #isSaving = false;
  /** Whether the page is on show in place of the form, on a screen too narrow for both. */
  #isPreviewing = false;
  #formScroll = 0;

  protected override firstUpdated(): void {
    void this.#notice
      .attempt(() => this.#open())
      .then(() => this.updateComplete)
      .then(() => this.opensAtWebhook && showFirst([WEBHOOK_INPUT]));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
    this.#parts?.trial.stop();
  }

  async #startingValues(): Promise<Values> {
    const id = this.board ?? this.model;
    if (!id) return exampleValues();
    const routes = this.api.ofBoard(id);
    const { config } = await routes.get<BoardSettings>('/settings');
    if (!this.board) return copiedValues(config, id);
    this.#answered = await routes.get<string[]>('/answered');
    return valuesOf(config);
  }

  async #open(): Promise<string | void> {
    const draft = new Draft(this.board ?? `${this.model ?? ''}/new`, await this.#startingValues());
    // Nobody else has a say in a campaign that is not saved yet.
    if (!this.board) for (const key of draft.clashes) draft.keep(key);
    const board = (): object => boardOf(draft.values);
    const trial = new Trial({ api: this.api, of: this.board, board, onChecked: (error) => this.#check(error) });
    const workshop = new Workshop(designOf(draft.values), {
      preview: { show: () => trial.schedule(), problems: this.#mistakes },
      onEdit: (design) => this.#keepDesign(design),
      onFile: (file) => upload(this.api, file),
      onChange: () => this.requestUpdate(),
    });
    this.#parts = { draft, workshop, trial };
    hearDrops((drop) => this.#takeDrop(drop), this.#connection.signal);
    trial.schedule(0);
    if (draft.isChanged) return 'Your unsaved changes are back.';
  }

  #keepDesign(design: Design): void {
    const { draft } = this.#parts!;
    const emptied = Object.keys(draft.values)
      .filter(isDesignKey)
      .map((key) => [key, '']);
    draft.set({ ...Object.fromEntries(emptied), ...valuesOfDesign(design) });
  }

  async #set(changes: Values, focused?: string): Promise<void> {
    const { draft, trial } = this.#parts!;
    draft.set(changes);
    if (changes.game) this.#carryTo(changes.game);
    trial.schedule();
    this.requestUpdate();
    await this.updateComplete;
    if (focused) document.getElementById(focused)?.focus();
  }

  #carryTo(game: string): void {
    const { draft, workshop } = this.#parts!;
    const goal = (game === draft.saved('game') && draft.saved('goal')) || adviceFor(game)?.goal;
    if (goal && draft.values.goal) draft.set({ goal });
    workshop.change(carriedTo(gameOf(game), workshop.design));
  }

  #takeDrop({ files: [file], field }: Drop): void {
    if (field) void this.#parts!.workshop.choose(field, file);
    else void this.#notice.attempt(async () => 'Drop the file on the field that it is for, such as Logo.');
  }

  /** Shows the draft after something other than the controls has changed it. */
  #showDraft(): void {
    const { draft, workshop } = this.#parts!;
    workshop.show(designOf(draft.values));
  }

  #check(error?: ApiError): void {
    this.#mistakes.clear();
    for (const [input, words] of byInput(error?.mistakes ?? [])) this.#mistakes.set(input, words);
    this.requestUpdate();
  }

  async #refuse(inputs: string[], otherwise = ''): Promise<never> {
    this.#isPreviewing = false;
    this.requestUpdate();
    await this.updateComplete;
    throw new Error(
      `Nothing was saved. ${inputs.length && showFirst(inputs) ? 'Look at the marked field.' : otherwise}`,
    );
  }

  async #write({ draft, workshop, trial }: Parts): Promise<void> {
    if (!(await workshop.settle())) return this.#refuse([...workshop.problems.keys()]);
    // The controls leave out a colour that they cannot read, so the server would never see that mistake.
    const unread = [...workshop.problems.keys()].filter((name) => name.startsWith('--') && !this.#mistakes.has(name));
    if (unread.length) return this.#refuse(unread);
    await trial.rest();
    // A date that is half typed has no value, so the server would take it for none.
    const unfinished = this.querySelector('input:invalid')?.closest('.control')?.querySelector('input');
    if (unfinished) {
      this.#mistakes.set(unfinished.id, 'Finish this date and time, or clear them.');
      return this.#refuse([unfinished.id]);
    }
    const saving = this.board ? saveChanges(this.api, this.board, draft) : saveNew(this.api, draft);
    const saved = await saving
      .finally(() => this.#showDraft())
      .catch((error: ApiError) => {
        trial.stop();
        this.#check(error);
        return this.#refuse([...this.#mistakes.keys()], error.message);
      });
    if (!saved) return;
    // What was typed while the save was on its way is still to be saved.
    const later = Object.entries(draft.values).filter(([key, value]) => value !== (saved.values[key] ?? ''));
    draft.clear();
    // An earlier campaign with this address may have left one.
    if (!this.board) forgetDrafts(saved.id);
    if (later.length) new Draft(saved.id, saved.values).set(Object.fromEntries(later));
    location.hash = `${saved.id}/share`;
  }

  async #save(): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    this.requestUpdate();
    await this.#notice.attempt(() => this.#write(this.#parts!));
    this.#isSaving = false;
    if (this.#parts!.draft.clashes.length) this.#isPreviewing = false;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>('.clashes')?.focus();
  }

  async #discard(): Promise<void> {
    const content = html`<p>All that you have changed since ${this.board ? 'it was saved' : 'you began'} is lost.</p>`;
    if (!(await ask({ title: 'Discard your changes?', content, yes: 'Discard them', isDangerous: true }))) return;
    this.#parts!.draft.clear();
    this.#showDraft();
  }

  async #togglePreview(): Promise<void> {
    this.#isPreviewing = !this.#isPreviewing;
    if (this.#isPreviewing) this.#formScroll = scrollY;
    this.requestUpdate();
    await this.updateComplete;
    if (this.#isPreviewing) this.scrollIntoView();
    else scrollTo(0, this.#formScroll);
  }

  #bar({ isChanged }: Draft): TemplateResult {
    return html`<div class="row save-bar">
      <button class="button narrow" aria-pressed=${this.#isPreviewing} @click=${this.#togglePreview}>Preview</button>
      ${isChanged ? html`<button class="button" @click=${this.#discard}>Discard</button>` : nothing}
      <span class="note">${isChanged || !this.board ? 'Not saved yet' : 'Saved'}</span>
      <button class="button primary" aria-disabled=${this.#isSaving} @click=${this.#save}>Save</button>
    </div>`;
  }

  #content({ draft, workshop, trial }: Parts): TemplateResult {
    const saved = this.board ? questionsOf({ fields: draft.saved('fields') }).map(({ name }) => name) : [];
    const fieldKeys = { saved: saved.map(fieldKey), answered: this.#answered.map(fieldKey) };
    const form = {
      values: draft.values,
      canMail: this.canMail,
      fieldKeys,
      problems: workshop.problems,
      set: this.#set.bind(this),
    };
    return html`<div class="editor ${this.#isPreviewing ? 'previewing' : ''}">
      ${this.#bar(draft)}
      <div class="settings">
        ${renderClashes(draft, () => this.#showDraft())} ${renderSections(form, workshop, { isNew: !this.board })}
      </div>
      ${trial.render()}
    </div>`;
  }

  override render(): TemplateResult {
    return html`${this.#parts ? this.#content(this.#parts) : nothing}${this.#notice.render()}`;
  }
}
