const TENTHS_PER_MINUTE = 600;

/** A score that is a time in tenths of a second, as `1:05.4`, with the language's digits and decimal sign. */
export function formatTime(tenths: number, { lang }: { lang?: string } = {}): string {
  const minutes = Math.floor(tenths / TENTHS_PER_MINUTE);
  const seconds = (tenths % TENTHS_PER_MINUTE) / 10;
  // `Intl` takes longer to wake than a whole frame, and plain English can do without it.
  if (/^en(-us|-gb)?$/.test(lang ?? '') && minutes < 1000) return `${minutes}:${seconds.toFixed(1).padStart(4, '0')}`;
  return `${minutes.toLocaleString(lang)}:${secondsFormat(lang).format(seconds)}`;
}

const formats = new Map<string | undefined, Intl.NumberFormat>();

/** A clock changes ten times a second, and making a format costs far more than using it. */
function secondsFormat(lang?: string): Intl.NumberFormat {
  if (!formats.has(lang)) {
    formats.set(lang, new Intl.NumberFormat(lang, { minimumIntegerDigits: 2, minimumFractionDigits: 1 }));
  }
  return formats.get(lang)!;
}
