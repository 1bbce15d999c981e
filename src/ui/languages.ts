import type { Strings } from './strings.js';

/** A translation: the shared texts under `shell`, and each element's own under its tag. */
export type Language = Readonly<Record<string, Strings | undefined>>;

/** By lower-case language code. English is built in. */
export const languages = new Map<string, Language>();
/** Elements in a document listen here, so that a language that arrives late still reaches them. */
export const languageListeners = new Set<() => void>();

export function addLanguage(code: string, language: Language): void {
  const key = code.toLowerCase();
  languages.set(key, { ...languages.get(key), ...language });
  for (const listener of languageListeners) listener();
}
