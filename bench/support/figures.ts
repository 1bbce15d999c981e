// Timing a request, and saying whether a figure meets its target.

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export function report(text: string, met: boolean): void {
  console.log(`${text}: ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

export async function msOf(request: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await request();
  return performance.now() - start;
}
