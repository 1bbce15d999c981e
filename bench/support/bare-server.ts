// The yardstick: a route that inserts one row, with the server's own libraries and settings for the database.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { sql } from 'kysely';
import { openDatabase } from '../../integrations/server/src/db/open.js';

const db = await openDatabase(process.env.DATABASE_URL!);
await sql`create table bare (name text, score integer)`.execute(db);
const app = new Hono().post('/', async (c) => {
  const { name, score } = await c.req.json<{ name: string; score: number }>();
  await sql`insert into bare (name, score) values (${name}, ${score})`.execute(db);
  return c.json({});
});
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}/`));
