// Empty databases of both kinds. TEST_DATABASE_URL names a PostgreSQL in which databases may be made.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const { TEST_DATABASE_URL } = process.env;

export async function inPostgres(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

export const SQLITE = {
  name: 'SQLite',
  async create() {
    const folder = mkdtempSync(join(tmpdir(), 'arcade-server-'));
    return { url: join(folder, 'scores.db'), drop: () => rmSync(folder, { recursive: true }) };
  },
};

export const POSTGRES = {
  name: 'PostgreSQL',
  skip: !TEST_DATABASE_URL && 'TEST_DATABASE_URL is not set',
  async create() {
    const name = `arcade_${randomUUID().slice(-12)}`;
    await inPostgres(TEST_DATABASE_URL, `create database ${name}`);
    const url = Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
    return { url, drop: () => inPostgres(TEST_DATABASE_URL, `drop database ${name} with (force)`) };
  },
};

export const DATABASES = [SQLITE, POSTGRES];
