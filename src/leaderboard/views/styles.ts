import { css } from 'lit';

/** What a leaderboard adds to the family's look. */
export const boardStyles = css`
  :host {
    display: block;
    max-width: 32em;
    margin: 0.75em auto;
  }
  :host([slot='over']) {
    margin-block: 0;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }

  /* The page's font size gets in, so that a big screen needs one rule. */
  .frame {
    all: initial;
    --_radius: var(--arcade-radius, 16px);
    display: block;
    padding-bottom: 0.3em;
    font: 700 max(1em, 15px) / 1.25 var(--arcade-font, ui-rounded, system-ui, sans-serif);
    color: var(--_text);
    color-scheme: inherit;
    visibility: inherit;
    -webkit-tap-highlight-color: transparent;
  }
  .frame[dir='rtl'] {
    direction: rtl;
  }
  .probes {
    position: fixed;
    top: 0;
    visibility: hidden;
    forced-color-adjust: none;
  }
  .probes i {
    transition: color 1ms;
  }
  .card {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    min-width: 0;
    max-width: none;
    padding: 0.8em;
    overflow: visible;
    animation: none;
  }
  .head {
    flex-wrap: wrap;
  }
  #heading {
    flex: 1 1 auto;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1em;
  }
  .facts,
  .period,
  thead {
    font-size: 0.85em;
    font-weight: 500;
  }
  .facts b {
    font-weight: 700;
  }
  .quiet {
    font-style: italic;
    font-weight: 500;
  }
  .empty {
    padding: 1.2em 0;
    text-align: center;
  }

  input,
  select {
    min-width: 0;
    min-height: 44px;
    padding: 0 0.6em;
    border: max(2px, 0.14em) solid var(--_text);
    border-radius: calc(var(--_radius) * 0.7);
    color: var(--_text);
    background: var(--_panel);
    font: inherit;
    /* An iPhone zooms in on anything smaller. */
    font-size: max(1em, 16px);
  }
  input::placeholder {
    color: inherit;
    opacity: 0.75;
    font-weight: 500;
  }
  :is(input, select, a):focus-visible {
    outline: 3px solid var(--_text);
    outline-offset: 1px;
  }
  .personal,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    outline: 0;
  }
  form.short {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .short button {
    grid-area: 1 / 2;
    font-size: 1em;
  }
  .short :is(.problem, .links) {
    grid-column: span 2;
  }
  .asking {
    scroll-margin: 0.6em;
    padding: 0.7em 0.7em 0.9em;
    border-radius: var(--_radius);
    background: #8882;
  }
  /* These stay in the tree while empty, so that what enters them is read out. */
  .silent,
  .problem:empty,
  .status:empty {
    position: absolute;
  }
  .problem {
    padding-inline-start: 0.5em;
    font-size: 0.9em;
  }
  .problem:not(:empty) {
    border-inline-start: 0.3em solid #e5484d;
  }
  .field,
  .field label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
  }
  label {
    font-size: 0.9em;
    text-align: start;
  }
  label[for] {
    margin-bottom: -0.35em;
  }
  label small {
    font-weight: 500;
    white-space: nowrap;
  }
  .field .consent {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6em;
    min-height: 44px;
    font-weight: 500;
    cursor: pointer;
  }
  .consent input {
    width: 1.6em;
    height: 1.6em;
    min-height: 0;
    margin: 0;
  }
  a {
    color: inherit;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.2em;
  }
  .links a,
  .card :is(.erase, .link) {
    padding: 0.4em 0;
    font-size: 0.85em;
    font-weight: 500;
    text-decoration: underline;
  }
  .card :is(.erase, .link) {
    justify-self: center;
    align-self: center;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .address {
    font-size: 0.8em;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  /* The button goes below the code where both do not fit on a line. */
  form.beside {
    display: flex;
    flex-wrap: wrap;
  }
  .beside input {
    flex: 99 1 8em;
    width: 0;
  }
  .beside button {
    flex: auto;
    font-size: 1em;
  }
  .beside .problem {
    order: 1;
    flex-basis: 100%;
  }
  .digits:not(:placeholder-shown) {
    letter-spacing: 0.25em;
  }
  .card .confirm {
    font-size: 1em;
  }
  .elsewhere {
    display: grid;
    text-align: center;
  }
  .erasing {
    display: grid;
    gap: 0.5em;
    outline: 0;
    text-align: center;
  }
  [aria-busy='true'] button {
    opacity: 0.5;
  }
  ::slotted(*) {
    text-align: start;
  }
  .no-coupon,
  .erasing,
  .elsewhere {
    padding: 0.5em 0.7em;
    border-radius: calc(var(--_radius) * 0.8);
    background: color-mix(in srgb, var(--_accent) 24%, transparent);
    font-size: 0.9em;
    text-align: center;
  }

  .undo {
    position: sticky;
    bottom: 0.5em;
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.4em 0.5em 0.6em 0.8em;
    border: max(2px, 0.14em) solid var(--_text);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_panel);
    outline: 0;
  }
  .undo p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  select {
    max-width: 100%;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0 0.4em;
    font-weight: inherit;
    text-align: start;
  }
  thead th {
    padding: 0 0.47em 0.3em;
  }
  tbody > tr > * {
    height: 2.5em;
    border-top: 1px solid #8885;
  }
  .apart > * {
    border-top: 0.25em dotted #8888;
  }
  [aria-current] > * {
    background: color-mix(in srgb, var(--_accent) 24%, transparent);
  }
  tbody th {
    overflow: hidden;
  }
  .rank,
  .points,
  .actions {
    width: 1%;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .rank {
    text-align: center;
  }
  .points {
    text-align: end;
  }
  .actions {
    padding: 0;
  }
  .actions button {
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    vertical-align: middle;
    outline-offset: -3px;
  }
  .medal {
    display: inline-grid;
    place-content: center;
    width: 1.8em;
    height: 1.8em;
    border: max(2px, 0.12em) solid var(--_ink);
    border-radius: 50%;
  }
  .place-1,
  .you {
    color: var(--_accentText);
    background: var(--_accent);
  }
  :is(.day, .night) .place-2 {
    color: #2b2350;
    background: #d9dcea;
  }
  :is(.day, .night) .place-3 {
    color: #2b2350;
    background: #eab088;
  }
  .you {
    padding: 0.1em 0.5em;
    border-radius: 1em;
    font-size: 0.75em;
    white-space: nowrap;
  }

  /* On the game-over panel it is no card of its own, and leaves room for Play again. */
  .inside {
    min-width: min(17em, 100cqw - 4em);
    padding: 0;
  }
  .inside .card {
    gap: 0.4em;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    -webkit-backdrop-filter: none;
    backdrop-filter: none;
  }
  .inside :is(.head, thead) {
    position: absolute;
    clip-path: inset(50%);
  }
  .inside .facts {
    justify-content: center;
  }
  .inside .status {
    text-align: center;
  }
  .inside .rows {
    position: relative;
    max-height: max(5.6em, 100cqh - 27em);
    overflow: auto;
  }
  /* Here the panel itself scrolls. */
  @container (max-height: 32em) {
    .inside .rows {
      max-height: none;
    }
  }
  .inside .empty {
    padding: 0;
  }
  .inside .asking {
    padding: 0 0 0.2em;
    background: none;
  }

  dialog {
    width: 26em;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: 0 0 0.3em;
    border: 0;
    color: inherit;
    background: none;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #120e2b99;
  }
  .mono :is(dialog .card, .toast) {
    background: var(--_backdrop);
  }
  .toast {
    position: fixed;
    z-index: 100000;
    inset: auto 8px calc(12px + env(safe-area-inset-bottom));
    width: fit-content;
    margin: auto;
    padding: 0.5em 0.8em;
    font-size: 1em;
    pointer-events: none;
  }
`;
