// What the server sends to: a real SMTP server and a webhook's receiver, both on free ports of 127.0.0.1.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';
import { until } from '../until.js';

export const WEBHOOK_SECRET = `whsec_${Buffer.from('a webhook secret for the tests').toString('base64')}`;

/** `options` are those of smtp-server. Set `mode` to `away`, `hangs` or `no relay` to make it fail. */
export async function startMailServer(options) {
  const failure = (responseCode, message) => Object.assign(new Error(message), { responseCode });
  const self = { mails: [], connections: 0, mode: 'works' };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect(session, done) {
      self.connections++;
      if (self.mode !== 'hangs') done(self.mode === 'away' ? failure(421, 'Come back later') : null);
    },
    onRcptTo({ address }, session, done) {
      if (self.mode === 'no relay') done(failure(554, '5.7.1 Relay access denied'));
      else done(address.startsWith('nobody@') ? failure(550, 'No such user') : null);
    },
    async onData(stream, { envelope }, done) {
      // A test may end while a mail is on its way.
      const raw = await buffer(stream).catch(() => undefined);
      if (!raw) return;
      const to = envelope.rcptTo.map(({ address }) => address).join();
      self.mails.push({ ...(await PostalMime.parse(raw)), to, raw: raw.toString() });
      done();
    },
    ...options,
  });
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const mailsTo = (address) => self.mails.filter(({ to }) => to === address);
  const read = new Set();
  return Object.assign(self, {
    settings: { smtpUrl: `smtp://127.0.0.1:${server.server.address().port}`, mailFrom: 'Shop <games@shop.example>' },
    mailsTo,
    /** Waits for a mail to this address that has not been read. */
    async next(address) {
      const mail = await until(() => mailsTo(address).find((mail) => !read.has(mail)));
      read.add(mail);
      return mail;
    },
    code: async (address) => /^\d{6}$/m.exec((await self.next(address)).text)[0],
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}

/**
 * It checks each signature. `answer(event)` gives the status, or nothing to hang. `requests` has every one that was
 * signed, and `events` those that it took, by id.
 */
export async function startReceiver(answer = () => 204) {
  const self = { requests: [], events: new Map(), forged: 0, answer };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    try {
      const event = { ...new Webhook(WEBHOOK_SECRET).verify(body, request.headers), id: request.headers['webhook-id'] };
      const status = self.answer(event, response);
      self.requests.push(event);
      if (status < 300) self.events.set(event.id, event);
      if (status) response.writeHead(status).end();
    } catch {
      self.forged++;
      response.writeHead(401).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(self, {
    webhook: { url: `http://127.0.0.1:${server.address().port}/leads`, secret: WEBHOOK_SECRET },
    /** Waits until it has taken so many events, and gives them all. */
    took: (count) => until(() => self.events.size >= count && [...self.events.values()]),
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
