// The kinds of file that a look can hold. The editor reads this too.

export type FileKind = 'image' | 'audio';

export const MAX_FILE_BYTES = 2_000_000;

/** By extension. A file is served with the first of its types, whatever it holds. */
export const FILE_TYPES: Record<string, string[]> = {
  png: ['image/png'],
  jpg: ['image/jpeg'],
  webp: ['image/webp'],
  gif: ['image/gif'],
  avif: ['image/avif'],
  svg: ['image/svg+xml'],
  mp3: ['audio/mpeg', 'audio/mp3'],
  wav: ['audio/wav', 'audio/x-wav', 'audio/wave', 'audio/vnd.wave'],
  ogg: ['audio/ogg'],
  m4a: ['audio/mp4', 'audio/x-m4a'],
  aac: ['audio/aac'],
  flac: ['audio/flac', 'audio/x-flac'],
  weba: ['audio/webm'],
};

/** How a look names an uploaded file, which is also its address from the server's root. */
export const UPLOADED = /^files\/[\da-f]{32}\.([a-z\d]+)$/;

export function extensionOf(contentType: string): string | undefined {
  const type = contentType.split(';')[0].trim().toLowerCase();
  return Object.keys(FILE_TYPES).find((extension) => FILE_TYPES[extension].includes(type));
}

/** What an uploaded file's address or a `data:` URL holds. Any other text gives `undefined`. */
export function kindOfFile(url: string): FileKind | undefined {
  const extension = UPLOADED.exec(url)?.[1] ?? extensionOf(/^data:([^,]{1,100}),/i.exec(url)?.[1] ?? '') ?? '';
  return Object.hasOwn(FILE_TYPES, extension) ? (FILE_TYPES[extension][0].split('/')[0] as FileKind) : undefined;
}
