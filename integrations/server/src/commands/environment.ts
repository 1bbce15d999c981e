import { SetupError } from '../config.js';
import { DEFAULT_DATABASE } from '../db/open.js';

export const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

export const databaseSetting = (): string => setting('DATABASE_URL') ?? DEFAULT_DATABASE;

export function wholeSetting(name: string, max: number): number | undefined {
  const text = setting(name);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new SetupError(`${name} takes a whole number from 0 to ${max}, not "${text}".`);
}
