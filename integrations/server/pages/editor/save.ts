// Saves a draft: it asks first where the owner should know something, and keeps a second editor's changes.
import { html } from 'lit';
import type { Effects } from '../../src/campaigns/save.js';
import type { BoardSettings } from '../../src/http/editor-routes.js';
import { ApiError, type Api } from '../api.js';
import { ask } from '../dialog.js';
import { counted } from '../wording.js';
import type { Draft } from './draft.js';
import { boardOf, idOf, valuesOf, type Values } from './values.js';

/** Each way to save gives this, or `undefined` if it stopped for the owner. It rejects with an `ApiError`. */
interface Saved {
  id: string;
  values: Values;
}

const isChanged = (error: unknown): boolean => (error as ApiError).code === 'changed';

function askAboutRanking({ entrants }: Effects): Promise<boolean> {
  const content = html`<p>Scores count against each other only under the same game, rules and kind of ranking, so the list begins empty.</p>
    <p>The campaign keeps its ${counted(entrants, 'entrant')}, their tries and their coupons. The present ranking stays under Entries and in the export, and comes back if you undo the change.</p>`;
  return ask({ title: 'This change begins a new ranking', content, yes: 'Save and begin it' });
}

function askAboutEntrants({ entrants }: Effects): Promise<boolean> {
  const content = html`<p>An earlier board had this address, and left ${counted(entrants, 'entrant')}. They would be part of this campaign and its export.</p>`;
  return ask({ title: 'This address has been used before', content, yes: 'Take them over' });
}

export async function saveNew(api: Api, { values }: Draft): Promise<Saved | undefined> {
  const [id, board] = [idOf(values), boardOf(values)];
  const routes = api.ofBoard(id);
  try {
    const effects = await routes.send<Effects>('POST', '/check', board);
    if (!effects.exists && effects.entrants && !(await askAboutEntrants(effects))) return undefined;
    await routes.send('PUT', '', board, { 'If-None-Match': '*' });
    return { id, values };
  } catch (error) {
    if (!isChanged(error) && (error as ApiError).code !== 'fixed') throw error;
    throw new ApiError({ mistakes: [{ field: 'id', message: 'Another campaign has this address. Choose another.' }] });
  }
}

/** It begins from the board as it is saved now, and stops if the draft clashes with that. */
export async function saveChanges(api: Api, id: string, draft: Draft): Promise<Saved | undefined> {
  const routes = api.ofBoard(id);
  const saved = await routes.get<BoardSettings>('/settings').catch((error: ApiError) => {
    if (error.code !== 'not-found') throw error;
  });
  if (!saved) {
    const content = html`<p>Somebody else has deleted it, with its entrants. You can save what is in your form as a new campaign at the same address.</p>`;
    if (!(await ask({ title: 'This campaign is gone', content, yes: 'Save it anew' }))) return undefined;
  } else draft.rebase(valuesOf(saved.config));
  if (draft.clashes.length) return undefined;
  const { values } = draft;
  const board = boardOf(values);
  const effects = await routes.send<Effects>('POST', '/check', board);
  if (effects.beginsNewRanking && !(await askAboutRanking(effects))) return undefined;
  try {
    await routes.send('PUT', '', board, saved ? { 'If-Match': `"${saved.version}"` } : { 'If-None-Match': '*' });
    return { id, values };
  } catch (error) {
    if (!isChanged(error) || !saved) throw error;
    return saveChanges(api, id, draft);
  }
}
