import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readConfig } from '../../integrations/server/src/config.ts';

test('a mistake in the boards names its field', () => {
  const withBoard = (fields) => ({ boards: { spring: { game: 'blappy-fird', ...fields } } });
  for (const [config, message] of [
    [{ boards: { spring: {} } }, 'boards.spring.game is required'],
    [withBoard({ game: 'tetris' }), 'boards.spring.game takes one of blappy-fird'],
    [withBoard({ timezone: 'UTC' }), 'boards.spring.timezone is not a field'],
    [withBoard({ timeZone: 'Berlin' }), 'boards.spring.timeZone takes a time zone'],
    [withBoard({ period: 'daily' }), 'boards.spring.period takes one of all, day, week, month'],
    [withBoard({ opens: '2027-02-30' }), 'boards.spring.opens takes a date'],
    [withBoard({ opens: '01/03/2027' }), 'boards.spring.opens takes a date'],
    [withBoard({ opens: '2027-03-02', closes: '2027-03-01' }), 'boards.spring.closes is not after opens'],
    [withBoard({ tries: 0 }), 'boards.spring.tries takes a whole number'],
    [withBoard({ goal: 'ten' }), 'boards.spring.goal takes a whole number'],
    [withBoard({ couponsPerAddress: -1 }), 'boards.spring.couponsPerAddress takes a whole number'],
    [withBoard({ fields: 'email' }), 'boards.spring.fields takes a list'],
    [withBoard({ tokenSecret: 'short' }), 'boards.spring.tokenSecret takes text of at least 32 characters.'],
    [withBoard({ settings: { difficulty: 'evil' } }), 'boards.spring.settings: difficulty takes'],
    [withBoard({ settings: { seed: 'a' } }), 'boards.spring.settings: There is no setting "seed"'],
    [{ ...withBoard(), origins: ['shop.example'] }, 'origins.0 takes an origin'],
    [{ boards: { 'a/b': { game: 'bb-tan' } } }, 'boards.a/b is not an id'],
    [{ boards: [] }, 'boards takes an object'],
    [{ boards: {} }, 'boards needs a board'],
  ]) {
    assert.throws(
      () => readConfig(config),
      (error) => error.message.includes(message),
      message,
    );
  }
  const { game, period, tries } = readConfig(withBoard({ game: ' BB-Tan ', period: 'Day', tries: '3' })).boards.spring;
  assert.deepEqual([game, period, tries], ['bb-tan', 'day', 3]);
});
