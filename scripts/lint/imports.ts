// Two ESLint rules. The published ones for circles pass over type imports, which tie files together just as much.
import { readFileSync, statSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import type { Rule } from 'eslint';
import ts from 'typescript';
import { ROOT } from '../games.js';
import { allowedIn } from './rooms.js';

const SOURCE = join(ROOT, 'src');

interface Import {
  /** A path from src/, or the name of a package. */
  place: string;
  offset: number;
}

function importsIn(file: string, code: string): Import[] {
  return ts.preProcessFile(code).importedFiles.map(({ fileName, pos }) => ({
    place: fileName.startsWith('.') ? posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts') : fileName,
    offset: pos,
  }));
}

const known = new Map<string, { changedAt?: number; imports: Import[] }>();

/** An editor lints for hours in one process, so a file is read again once it has changed. */
function importsOnDisk(file: string): Import[] {
  const path = join(SOURCE, file);
  const changedAt = file.endsWith('.ts') ? statSync(path, { throwIfNoEntry: false })?.mtimeMs : undefined;
  if (changedAt === undefined) return [];
  if (known.get(file)?.changedAt !== changedAt)
    known.set(file, { changedAt, imports: importsIn(file, readFileSync(path, 'utf8')) });
  return known.get(file)!.imports;
}

/** The chain of imports that leads from one file to another, if there is one. */
function wayBetween(from: string, to: string, seen = new Set<string>()): string[] | undefined {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const { place } of importsOnDisk(from)) {
    const way = wayBetween(place, to, seen);
    if (way) return [from, ...way];
  }
  return undefined;
}

/** A rule that reports each import for which `judge` gives a message. */
function importRule(judge: (file: string, place: string) => string | undefined): Rule.RuleModule {
  return {
    create: ({ filename, sourceCode, report }) => ({
      Program() {
        const file = relative(SOURCE, filename).replaceAll('\\', '/');
        for (const { place, offset } of importsIn(file, sourceCode.text)) {
          const message = judge(file, place);
          if (message) report({ message, loc: sourceCode.getLocFromIndex(offset) });
        }
      },
    }),
  };
}

export const importRules = {
  'room-order': importRule((file, place) => {
    const allowed = allowedIn(file);
    if (!allowed || allowed.some((start) => place.startsWith(start))) return undefined;
    return `Imports point one way: this file may import ${allowed.join(', ')}, and not ${place}.`;
  }),
  'no-circle': importRule((file, place) => {
    const way = wayBetween(place, file);
    return way && `This import closes a circle: ${[file, ...way].join(' > ')}.`;
  }),
};
