/** The smallest sample that `percent` of all do not exceed, to a whole number. */
export function percentile(samples, percent) {
  if (samples.length === 0 || !samples.every(Number.isFinite)) throw new Error(`cannot summarise [${samples}]`);
  const sorted = samples.toSorted((a, b) => a - b);
  return Math.round(sorted[Math.ceil((sorted.length * percent) / 100) - 1]);
}

export function median(samples) {
  return percentile(samples, 50);
}

export function summary(samples) {
  return { median: median(samples), p99: percentile(samples, 99), samples: samples.length };
}

/** The median of each list in an object of lists. */
export function medians(lists) {
  return Object.fromEntries(Object.entries(lists).map(([name, samples]) => [name, median(samples)]));
}
