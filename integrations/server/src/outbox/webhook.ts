// Posts events to a board's webhook, as Standard Webhooks describes.
import { Webhook } from 'standardwebhooks';
import type { BoardStore } from '../campaigns/board-store.js';
import { DAY_MS, HOUR_MS } from '../rate.js';
import { DeliveryFailure, type Transport } from './outbox.js';

const TIMEOUT_MS = 15_000;

function whyUnreached(error: Error, signal: AbortSignal): string {
  if (signal.aborted) return 'The receiver did not answer in time.';
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
  return `The receiver cannot be reached (${code ?? message}).`;
}

function failureOf({ status, headers }: Response): DeliveryFailure {
  const advice = status >= 300 && status < 400 ? ' A redirect is not followed: use the address that it leads to.' : '';
  const waitMs = 1000 * Math.min(Number(headers.get('retry-after')) || 0, DAY_MS);
  return new DeliveryFailure(`The receiver answered with status ${status}.${advice}`, waitMs);
}

/** An event goes to the address that its board has now, so mending a wrong address loses nothing. */
export function webhookTransport(boards: BoardStore, now: () => number): Transport {
  return {
    atOnce: 16,
    timeoutMs: TIMEOUT_MS,
    longestWaitMs: HOUR_MS,
    lifeMs: DAY_MS,
    async send({ id, board, body }, signal) {
      const webhook = (await boards.find(board, now()))?.webhook;
      if (!webhook) throw new DeliveryFailure('The campaign has no webhook.');
      // The receiver compares this with its own clock.
      const time = new Date();
      const headers = {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(time.getTime() / 1000)),
        'webhook-signature': new Webhook(webhook.secret).sign(id, time, body),
      };
      const response = await fetch(webhook.url, { method: 'POST', headers, body, redirect: 'manual', signal }).catch(
        (error: Error) => {
          throw new DeliveryFailure(whyUnreached(error, signal));
        },
      );
      await response.body?.cancel();
      if (!response.ok) throw failureOf(response);
    },
  };
}
