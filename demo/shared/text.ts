const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that is safe between tags and in a double-quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)}\u00a0kB`;
}

export function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}
