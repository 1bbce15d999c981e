import { renderSVG } from 'uqr';

/** The address of a picture of a QR code, with the white border that a scanner needs. */
export function qrCodeOf(text: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: 'M', border: 4 }))}`;
}
