// Turns a file from the owner's device into one that is fit for a web page.
import type { ChosenFile } from './design.js';
import { mainColors } from './palette.js';

const MAX_PICTURE_MB = 50;
const MAX_SOUND_MB = 1;
/** A picture that is no heavier stays as it is, with its sharp pixels or its vectors. */
const LIGHT_BYTES = 60_000;
const LIGHT_VECTOR_BYTES = 300_000;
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

async function shrink(file: File, image: HTMLImageElement, area: number): Promise<Blob> {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(1, Math.sqrt(area / (width * height)));
  const isLight = file.type === VECTOR ? file.size <= LIGHT_VECTOR_BYTES : file.size <= LIGHT_BYTES && scale === 1;
  if (isLight && file.type in EXTENSIONS) return file;
  const context = paint(image, width * scale, height * scale);
  const isOpaque = pixelsOf(context).every((value, index) => index % 4 < 3 || value === 255);
  // A browser that cannot write WebP writes PNG.
  const type = isOpaque ? 'image/jpeg' : 'image/webp';
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob!), type, QUALITY));
}

/** Scales a picture down for `attribute`, and finds its colours. It rejects with words for the owner. */
export async function readPicture(file: File, attribute: string): Promise<ChosenFile> {
  if (file.type && !file.type.startsWith('image/')) throw new Error(`${file.name} is not a picture.`);
  refuseOver(MAX_PICTURE_MB, file);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode().catch(() => {
      throw new Error(`${file.name} cannot be opened in this browser. Save it as a JPEG, PNG or SVG picture.`);
    });
    const content = await shrink(file, image, attribute === 'background-src' ? BACKGROUND_AREA : FIGURE_AREA);
    const colors = mainColors(pixelsOf(paint(image, SAMPLE_SIDE, SAMPLE_SIDE)));
    return { ...(await describe(file, content, EXTENSIONS[content.type])), colors };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Checks that a sound plays. It rejects with words for the owner. */
export async function readSound(file: File): Promise<ChosenFile> {
  refuseOver(MAX_SOUND_MB, file);
  await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await file.arrayBuffer()).catch(() => {
    throw new Error(`${file.name} is not a sound that this browser plays. Save it as an MP3 or WAV file.`);
  });
  return describe(file, file, /\.([a-z\d]{2,4})$/i.exec(file.name)?.[1].toLowerCase() ?? 'mp3');
}
