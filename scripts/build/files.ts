import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../games.js';

/** Contents by path. */
export type Files<Content = string> = Record<string, Content>;

/** The text of a file, by its path from the project's root. */
export function readText(path: string): string {
  return readFileSync(join(ROOT, path), 'utf8');
}

/** The same files, moved into a folder. */
export function inFolder<Content>(folder: string, files: Files<Content>): Files<Content> {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export function writeFiles(folder: string, files: Files<string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(ROOT, folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}
