// The analyzer's own types leave out the two exports that a script needs.
import type typescript from 'typescript';

declare module '@custom-elements-manifest/analyzer' {
  export const ts: typeof typescript;
  export function create(options: { modules: typescript.SourceFile[]; context: { dev: boolean } }): unknown;
}
