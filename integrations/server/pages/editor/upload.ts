import type { ChosenFile } from '../../../../demo/configure/design.js';
import { extensionOf, MAX_FILE_BYTES } from '../../src/campaigns/file-types.js';
import type { Api } from '../api.js';

/** Sends a file that the controls have read and scaled, and gives it with its address on the server. */
export async function upload(api: Api, file: ChosenFile): Promise<ChosenFile> {
  const content = await (await fetch(file.url)).blob();
  if (content.size > MAX_FILE_BYTES) throw new Error(`${file.name} is over the limit of ${MAX_FILE_BYTES / 1e6} MB.`);
  // Only a sound can have another type, and a browser plays that by its content, whatever it is served as.
  const type = extensionOf(content.type) ? content.type : 'audio/mpeg';
  const { path } = await api.send<{ path: string }>('POST', '/files', content, { 'Content-Type': type });
  return { ...file, url: path };
}
