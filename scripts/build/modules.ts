import { join, relative } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../games.js';
import type { Files } from './files.js';

/** The ES modules and their types, by path within `dist/`. Checking the types is left to `tsc`. */
export function compileModules(): Files {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.build.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const files: Files = {};
  const keep = (path: string, text: string) => (files[relative(join(ROOT, 'dist'), path)] = text);
  const { diagnostics } = ts.createProgram(fileNames, options).emit(undefined, keep);
  if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  return files;
}
