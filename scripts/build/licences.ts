import { readText, type Files } from './files.js';

/** A bundled package, as Vite's `build.license` lists it. */
export interface Library {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

export const BANNER =
  '/*! Arcade Elements, MIT. Lit, BSD-3-Clause, Copyright Google LLC. idb-keyval, Apache-2.0, Copyright Jake Archibald. */';

const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function noticeOf({ name, version, identifier, text }: Library): string {
  if (!text) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `${name} ${version} (${identifier})\n\n${text.trim()}`;
}

/** Our licence, and those of the packages inside the scripts. */
export function licenceFiles(libraries: Library[]): Files {
  const notices = [...new Set(libraries.map(noticeOf))].sort();
  // This licence asks for a copy of itself, where a package's own file may only point to it.
  if (libraries.some(({ identifier }) => identifier === 'Apache-2.0')) {
    notices.push(readText('scripts/build/Apache-2.0.txt').trimEnd());
  }
  return {
    LICENSE: readText('LICENSE'),
    'THIRD-PARTY-LICENSES.txt': `${['The scripts of Arcade Elements hold code of these packages.', ...notices].join(RULE)}\n`,
  };
}
