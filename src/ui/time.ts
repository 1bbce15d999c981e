const TENTHS_PER_MINUTE = 600;

/** A score that is a time in tenths of a second, as `1:05.4`, with the language's digits and decimal sign. */
export function formatTime(tenths: number, { lang }: { lang?: string } = {}): string {
  const minutes = Math.floor(tenths / TENTHS_PER_MINUTE).toLocaleString(lang);
  const seconds = (tenths % TENTHS_PER_MINUTE) / 10;
  return `${minutes}:${seconds.toLocaleString(lang, { minimumIntegerDigits: 2, minimumFractionDigits: 1 })}`;
}
