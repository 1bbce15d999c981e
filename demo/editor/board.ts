// Draws the board. Its CSS works in cells, with y up, and its SVG in metres.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Point } from '../../src/engine/geometry.js';
import { BLAST_RADIUS } from '../../src/games/python-birds/rules/index.js';
import { BIRDS } from '../../src/games/python-birds/rules/kinds.js';
import { GRAVITY } from '../../src/games/python-birds/rules/model.js';
import { boundsOf, cellOf, type Draft, type Piece } from './draft.js';
import type { Editor } from './editor.js';
import { renderFigure } from './figures.js';
import { onBoardKey } from './keyboard.js';
import { settledOf, type Settled } from './opening.js';
import type { BoardPointer } from './pointer.js';

const CELLS_PER_MARK = 5;
const MAX_MARKS = 200;

/** The curve beyond which the fastest bird cannot fly without a trick: the envelope of all its parabolas. */
function renderReach({ birds, pieces: [python] }: Draft): SVGTemplateResult {
  const speed = Math.max(...birds.map(({ kind }) => BIRDS[kind].speed));
  const peak = python.y + (speed * speed) / (2 * GRAVITY);
  const range = speed * Math.sqrt((2 * peak) / GRAVITY);
  return svg`<path class="reach" d="M${python.x - range} 0q${range} ${-2 * peak} ${2 * range} 0" />`;
}

function renderGuides({ draft, solver, selected }: Editor): TemplateResult {
  const { left, right, top } = boundsOf(draft);
  const piece = draft.pieces[selected];
  const flights = (solver.answer?.flights ?? []).map((flight) => flight.map(({ x, y }) => `${x},${-y}`).join(' '));
  const falls = settledOf(draft).flatMap(({ x, y, falls }, index) =>
    falls ? `M${x} ${-draft.pieces[index].y}V${-y}` : [],
  );
  return html`<svg viewBox="${left} ${-top} ${right - left} ${top}" aria-hidden="true">
    ${renderReach(draft)}
    <path class="fall" d=${falls.join('')} />
    ${piece?.kind === 'bomb' ? svg`<circle class="blast" cx=${piece.x} cy=${-piece.y} r=${BLAST_RADIUS * draft.interval} />` : nothing}
    ${flights.map((points) => svg`<polyline class="flight" points=${points} />`)}
  </svg>`;
}

/** The distances that are written on the ground. */
function marksOf(draft: Draft): number[] {
  const { left, right } = boundsOf(draft);
  const step = Math.max(CELLS_PER_MARK * cellOf(draft), (right - left) / MAX_MARKS);
  const power = 10 ** Math.floor(Math.log10(step));
  const round = power * ([1, 2, 5].find((digit) => digit * power >= step - 1e-9) ?? 10);
  const first = Math.ceil(left / round);
  return Array.from({ length: Math.floor(right / round) - first + 1 }, (_, index) => (first + index) * round);
}

export function renderBoard(editor: Editor, pointer: BoardPointer, wholeLevel: boolean): TemplateResult {
  const { draft, tool, selected } = editor;
  const { left, right, top } = boundsOf(draft);
  const cell = cellOf(draft);
  const [python] = draft.pieces;
  const at = ({ x, y }: Point): string => `--x:${(x - left) / cell};--y:${y / cell}`;
  const birdsOnShow = draft.birds.filter(({ x, y }, index) => !index || x || y);
  const lifted = editor.carried ?? pointer.dragged;
  const settled = settledOf(draft);

  function renderPiece(piece: Piece, index: number): TemplateResult {
    const { falls, lost, touches } = settled[index];
    const classes = { piece: true, [piece.kind]: true, touches, lost: lost && !falls, lifted: lifted?.index === index };
    return html`<div class=${classMap(classes)} data-index=${index} style=${at(piece)}>${renderFigure(piece.kind)}</div>`;
  }

  /** A faint copy of a piece where it will land. It lies behind the pieces, and a press goes through it. */
  function renderLanding(rest: Settled): TemplateResult {
    const { kind, lost, touches } = rest;
    return html`<div class=${classMap({ landed: true, [kind]: true, lost, touches })} style=${at(rest)}>${renderFigure(kind)}</div>`;
  }

  return html`<div class="viewport outlined ${wholeLevel ? 'whole' : ''}" id="board" tabindex="0" role="application"
    aria-label="Board" aria-describedby="keys" @keydown=${(event: KeyboardEvent) => onBoardKey(editor, event)}>
    <div class="scene" style="--columns:${(right - left) / cell};--rows:${top / cell}">
      <div class="grid" @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer}
        @pointercancel=${pointer} @pointerleave=${pointer}>
        ${renderGuides(editor)}
        ${settled.filter(({ falls }) => falls).map(renderLanding)}
        ${draft.pieces.map(renderPiece)}
        ${birdsOnShow.map(
          ({ kind, x, y }) =>
            html`<div class="bird" style=${at({ x: python.x + x, y: python.y + y })}>${renderFigure(kind)}</div>`,
        )}
        ${pointer.hover ? html`<div class="preview" style=${at(pointer.hover)}>${renderFigure(tool)}</div>` : nothing}
        <div class="cursor ${selected < 0 ? 'empty' : ''}" style=${at(draft.pieces[selected] ?? editor.cursor)}></div>
      </div>
      <div class="ground" aria-hidden="true">
        ${marksOf(draft).map((x) => html`<span style=${at({ x, y: 0 })}>${x} m</span>`)}
      </div>
    </div>
  </div>`;
}
