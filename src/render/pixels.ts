/** The red, green, blue and opacity of a picture scaled to this size. One from another origin cannot be read. */
export function readPixels(picture: HTMLImageElement, width: number, height: number): Uint8ClampedArray | undefined {
  const context = Object.assign(picture.ownerDocument.createElement('canvas'), { width, height }).getContext('2d')!;
  try {
    context.imageSmoothingEnabled = false;
    context.drawImage(picture, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  } catch {
    return undefined;
  }
}
