// The files of a folder, whether it comes as a zip, from a file picker or by a drop.
import { unzipSync } from 'fflate';

/** By path, with `/` between the folders. */
export type FolderFiles = Map<string, Blob>;

/** Far more than any download holds. It keeps some other, huge zip from freezing the page. */
const MAX_ZIP_MB = 200;
/** How many folders deep a drop is searched. */
const MAX_DEPTH = 4;

const isZip = ({ name, type }: File): boolean => /\.zip$/i.test(name) || /[/-]zip/.test(type);

/** Whether a file is the whole or the page of a download, rather than a picture or a sound. */
export const isDownload = (file: File): boolean => isZip(file) || /\.html?$/i.test(file.name);

async function unzip(zip: File): Promise<FolderFiles> {
  const tooLarge = new Error(`${zip.name} holds over ${MAX_ZIP_MB} MB. Unpack it, and open the game’s folder.`);
  if (zip.size > MAX_ZIP_MB * 1e6) throw tooLarge;
  let total = 0;
  let entries: Record<string, Uint8Array>;
  try {
    const bytes = new Uint8Array(await zip.arrayBuffer());
    entries = unzipSync(bytes, { filter: ({ originalSize }) => (total += originalSize) <= MAX_ZIP_MB * 1e6 });
  } catch {
    throw new Error(`${zip.name} is damaged, or is not a zip file.`);
  }
  if (total > MAX_ZIP_MB * 1e6) throw tooLarge;
  // Some Windows programs write backslashes.
  return new Map(
    Object.entries(entries).map(([path, bytes]) => [
      path.replaceAll('\\', '/'),
      new Blob([bytes as Uint8Array<ArrayBuffer>]),
    ]),
  );
}

/** A zip, a picked folder, or a folder's loose files. It rejects with words for the owner. */
export async function fromFiles(files: File[]): Promise<FolderFiles> {
  if (files.length === 1 && isZip(files[0])) return unzip(files[0]);
  return new Map(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

export async function fromDirectory(directory: FileSystemDirectoryEntry, depth = MAX_DEPTH): Promise<FolderFiles> {
  const files: FolderFiles = new Map();
  const reader = directory.createReader();
  // A reader gives a long folder in several batches.
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch()) {
    for (const entry of batch) {
      if (entry.isFile) {
        files.set(
          entry.fullPath.slice(1),
          await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
        );
      } else if (depth > 1) {
        for (const inner of await fromDirectory(entry as FileSystemDirectoryEntry, depth - 1)) files.set(...inner);
      }
    }
  }
  return files;
}
