// Reading what a request holds.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import type { Board } from '../boards.js';
import type { BoardStore } from '../campaigns/board-store.js';
import { Refusal } from '../refusal.js';
import type { Socket } from './address.js';

export interface Env {
  /** What `@hono/node-server` passes beside a request. */
  Bindings: { incoming?: { socket: Socket } };
  Variables: {
    address: string;
    now: number;
    board?: Board;
    /** The one board that the request's token opens, unless it is the admin's. */
    ownBoard?: string;
  };
}

/** Enough for every body but a score, a board, a file and a list of coupons. */
export const SMALL_BODY_BYTES = 8192;

export const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'is not an id that this server made'));

/** Optional text in a query, such as a period's name. */
export const words = v.optional(
  v.pipe(v.string(), v.trim(), v.regex(/^\P{Cc}{0,200}$/u, 'takes up to 200 characters')),
);

/** A whole number in a query. An empty one is as good as none. */
export function count(fallback: number, max: number) {
  const message = `takes a whole number from 0 to ${max}`;
  const digits = v.pipe(v.string(), v.trim(), v.regex(/^\d*$/, message));
  const number = v.transform((text: string) => (text ? Number(text) : fallback));
  return v.optional(v.pipe(digits, number, v.maxValue(max, message)), '');
}

function complaint({ input, expected }: v.BaseIssue<unknown>): string {
  return input === undefined ? 'is missing' : `must be ${expected}`;
}

export function read<Schema extends v.GenericSchema>(schema: Schema, raw: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, raw, { abortEarly: true, message: complaint });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal('bad-request', `${v.getDotPath(issue) ?? 'The body'} ${issue.message}.`);
}

/** Any content type will do, so that a page can send `text/plain` and spare the preflight. */
export async function readJson<Schema extends v.GenericSchema>(
  c: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  let body: unknown;
  try {
    body = JSON.parse((await c.req.text()).trim() || '{}');
  } catch {
    throw new Refusal('bad-request', 'The body is not JSON.');
  }
  return read(schema, body);
}

export function limitBody(maxSize: number): MiddlewareHandler {
  const onError = (): never => {
    throw new Refusal('too-large', `The body is over the limit of ${maxSize} bytes.`);
  };
  return bodyLimit({ maxSize, onError });
}

export const noBoard = (): Refusal => new Refusal('not-found', 'There is no such board.');

/** Looks up the board that the path names. One that is missing is refused only by `boardOf`. */
export function findBoard(boards: BoardStore): MiddlewareHandler<Env> {
  return async (c, next) => {
    c.set('board', await boards.find(c.req.param('board')!, c.var.now));
    await next();
  };
}

export function boardOf(c: Context<Env>): Board {
  if (!c.var.board) throw noBoard();
  return c.var.board;
}
