// Turns a file from the owner's device into one that is fit for a web page.
import type { ChosenFile } from './design.js';
import { looksLikePhoto, mainColors } from './palette.js';

const MAX_PICTURE_MB = 50;
const MAX_SOUND_MB = 1;
/** A picture that is no heavier stays as it is, with its sharp pixels or its vectors. */
const LIGHT_BYTES = 60_000;
const LIGHT_VECTOR_BYTES = 300_000;
/** A picture from a downloaded folder has been compressed already, and would lose a little more each time. */
const LIGHT_REOPENED_BYTES = 2_000_000;
/** Rounding its sides can leave a scaled picture just over its area. */
const NEARLY_UNSCALED = 0.99;
/** In pixels. Limiting the area rather than a side leaves each frame of a long strip large enough. */
const BACKGROUND_AREA = 1280 * 800;
const FIGURE_AREA = 600 * 500;
const QUALITY = 0.82;
const SAMPLE_SIDE = 64;
const VECTOR = 'image/svg+xml';
const EXTENSIONS: Record<string, string> = {
  [VECTOR]: 'svg',
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/webp': 'webp',
  'image/gif': 'gif',
};

/** The type of a file that comes with none, as those in a zip do. */
export function typeByName(name: string, kind: 'image' | 'audio'): string {
  const extension = extensionOf(name) ?? '';
  return Object.keys(EXTENSIONS).find((type) => EXTENSIONS[type] === extension) ?? `${kind}/${extension}`;
}

const extensionOf = (name: string): string | undefined => /\.([a-z\d]{2,4})$/i.exec(name)?.[1].toLowerCase();

function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function describe({ name }: File, content: Blob, extension: string): Promise<ChosenFile> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { id, name, extension, url: await toDataUrl(content) };
}

function refuseOver(megabytes: number, { name, size }: File): void {
  if (size > megabytes * 1e6) throw new Error(`${name} is over the limit of ${megabytes} MB.`);
}

function paint(image: HTMLImageElement, width: number, height: number): CanvasRenderingContext2D {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, size.width, size.height);
  return context;
}

const pixelsOf = (context: CanvasRenderingContext2D): Uint8ClampedArray =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;

const sampleOf = (image: HTMLImageElement): Uint8ClampedArray => pixelsOf(paint(image, SAMPLE_SIDE, SAMPLE_SIDE));

async function shrink(file: File, image: HTMLImageElement, area: number, lightBytes: number): Promise<Blob> {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(1, Math.sqrt(area / (width * height)));
  const isLight =
    file.type === VECTOR ? file.size <= LIGHT_VECTOR_BYTES : file.size <= lightBytes && scale >= NEARLY_UNSCALED;
  if (isLight && file.type in EXTENSIONS) return file;
  const context = paint(image, width * scale, height * scale);
  const isOpaque = pixelsOf(context).every((value, index) => index % 4 < 3 || value === 255);
  // A browser that cannot write WebP writes PNG.
  const type = isOpaque ? 'image/jpeg' : 'image/webp';
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob!), type, QUALITY));
}

/** Gives what `use` makes of a picture. It rejects with words for the owner. */
async function withImage<Result>(
  file: File,
  use: (image: HTMLImageElement) => Promise<Result> | Result,
): Promise<Result> {
  if (file.type && !file.type.startsWith('image/')) throw new Error(`${file.name} is not a picture.`);
  refuseOver(MAX_PICTURE_MB, file);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode().catch(() => {
      throw new Error(`${file.name} cannot be opened in this browser. Save it as a JPEG, PNG or SVG picture.`);
    });
    return await use(image);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Scales a picture down for `attribute`, and finds its colours. It rejects with words for the owner. */
export function readPicture(file: File, attribute: string, { reopened = false } = {}): Promise<ChosenFile> {
  return withImage(file, async (image) => {
    const area = attribute === 'background-src' ? BACKGROUND_AREA : FIGURE_AREA;
    const content = await shrink(file, image, area, reopened ? LIGHT_REOPENED_BYTES : LIGHT_BYTES);
    return { ...(await describe(file, content, EXTENSIONS[content.type])), colors: mainColors(sampleOf(image)) };
  });
}

/** A file's type does not say whether it is a photo or a logo, but its name or its look may. It rejects as above. */
export function isPhoto(file: File): Promise<boolean> {
  return withImage(file, (image) => !/logo/i.test(file.name) && looksLikePhoto(sampleOf(image)));
}

/** Checks that a sound plays. It rejects with words for the owner. */
export async function readSound(file: File): Promise<ChosenFile> {
  refuseOver(MAX_SOUND_MB, file);
  await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await file.arrayBuffer()).catch(() => {
    throw new Error(`${file.name} is not a sound that this browser plays. Save it as an MP3 or WAV file.`);
  });
  return describe(file, file, extensionOf(file.name) ?? 'mp3');
}
