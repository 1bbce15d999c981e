// The bounds on work in hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createApp } from '../../integrations/server/src/http/app.ts';
import { TicketQueue } from '../../integrations/server/src/ticket-queue.ts';

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

test("a ticket's repeats share one answer, even a refusal, and at most three different requests take turns", async () => {
  const queue = new TicketQueue();
  const { open, opened } = gate();
  const begun = [];
  const add = (ticket, request) =>
    queue
      .add(ticket, request, async () => {
        begun.push(request);
        if (ticket === 'held') throw await opened;
        return 'done';
      })
      .catch((error) => error.code ?? error);
  const waiting = ['a', 'a', 'b', 'a', 'c', 'b'].map((request) => add('held', request));
  assert.deepEqual([await add('held', 'd'), await add('other', 'x'), begun], ['busy', 'done', ['a', 'x']]);
  open('refused');
  assert.deepEqual([await Promise.all(waiting), begun], [Array(6).fill('refused'), ['a', 'x', 'b', 'c']]);
  assert.equal(await add('held', 'd'), 'refused');
});

test('one address can have half of the requests in hand, and no more', async () => {
  const { open, opened } = gate();
  const app = createApp({}, Date.now).get('/:speed', async (c) =>
    c.text(c.req.param('speed') === 'slow' ? await opened : ''),
  );
  const statusOf = async (path, from) => (await app.request(path, { headers: { 'x-forwarded-for': from } })).status;
  const crowd = (from) => Array.from({ length: 1000 }, () => statusOf('/slow', from));
  const waiting = crowd('192.0.2.1');
  assert.deepEqual([await statusOf('/quick', '192.0.2.1'), await statusOf('/quick', '192.0.2.2')], [429, 200]);
  waiting.push(...crowd('192.0.2.2'));
  assert.equal(await statusOf('/quick', '192.0.2.3'), 429);
  open('');
  assert.deepEqual(new Set(await Promise.all(waiting)), new Set([200]));
  assert.equal(await statusOf('/quick', '192.0.2.1'), 200);
});
