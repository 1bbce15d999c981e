import { tsImport } from 'tsx/esm/api';

/** Imports TypeScript from `src/`, so that a script reads the same tables as the games do. */
export function importSource(path) {
  return tsImport(`../../src/${path}`, import.meta.url);
}
