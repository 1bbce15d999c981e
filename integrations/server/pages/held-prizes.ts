import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Choice, HeldPrizes } from '../src/admin/held-prizes.js';
import { pager } from './cards.js';
import { counted } from './wording.js';

interface Actions {
  go(offset: number): void;
  release(choice: Choice): void;
  bar(choice: Choice): void;
}

/** A second click of a double click would land on the next winner's button, which has moved up. */
const once =
  (act: () => void) =>
  ({ detail }: MouseEvent): void =>
    void (detail < 2 && act());

export function heldPrizesCard(prizes: HeldPrizes, couponsPerAddress: number, actions: Actions): unknown {
  const { count, latest, winners } = prizes;
  if (latest === null) return nothing;
  const item = ({ player, name, email, time }: HeldPrizes['winners'][number]) => html`<li class="line">
    <span><b><bdi>${name}</bdi></b> <bdi>${email}</bdi><small>${time.slice(0, -3)}</small></span>
    <button class="button" aria-label="Release the prize of ${name}" @click=${once(() => actions.release({ player }))}>Release</button>
    <button class="button danger" aria-label="Bar ${name}" @click=${once(() => actions.bar({ player }))}>Bar</button>
  </li>`;
  const forAll = (question: string, act: Actions['release']) => () => confirm(question) && act({ upTo: latest });
  return html`<section class="card held-prizes">
    <h2>Prizes to check (${count.toLocaleString()})</h2>
    <p class="note">
      A network gets ${counted(couponsPerAddress, 'coupon')} a day unchecked, and these winners came after that.
      They may be a school or a fair, or one person who plays again and again.
    </p>
    <ul>${repeat(winners, ({ player }) => player, item)}</ul>
    ${pager(prizes, actions.go)}
    <div class="buttons">
      <button class="button primary" @click=${forAll(`Release ${counted(count, 'prize')}?`, actions.release)}>Release all</button>
      <button class="button danger" @click=${forAll(`Bar ${counted(count, 'player')}? They lose their rows and get no prize.`, actions.bar)}>Bar all</button>
    </div>
  </section>`;
}
