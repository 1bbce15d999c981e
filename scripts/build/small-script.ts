import { build } from 'esbuild';
import { ROOT } from '../games.js';
import { PLAIN_SCRIPT } from './target.js';

/**
 * A plain script that calls one function with some data. It is for code that uses no library.
 *
 * @param file The path, from `src`, of the module that exports the function.
 */
export async function scriptCalling(name: string, file: string, ...values: unknown[]): Promise<string> {
  const call = `${name}(${values.map((value) => JSON.stringify(value))});`;
  const { outputFiles } = await build({
    ...PLAIN_SCRIPT,
    stdin: { contents: `import { ${name} } from './src/${file}'; ${call}`, resolveDir: ROOT },
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}
