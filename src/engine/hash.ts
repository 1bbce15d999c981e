/** A 32-bit hash (FNV-1a with a final mix). It catches accidents; it is no signature. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return (value ^ (value >>> 13)) >>> 0;
}

/** The hash as seven letters and digits. */
export function checksum(text: string): string {
  return hash(text).toString(36).padStart(7, '0');
}
