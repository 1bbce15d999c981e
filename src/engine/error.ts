/** The only error that the project throws on bad input. `code` is for programs, `message` for people. */
export class ArcadeError extends Error {
  override name = 'ArcadeError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Shows a rejected value in a message, cut short so that a huge one cannot flood a log. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object';
  const text = String(value);
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}

/** The cause of anything caught, as text. */
export function causeOf(error: unknown): string {
  return (error as Error | null)?.message || (error as Error | null)?.name || String(error);
}
