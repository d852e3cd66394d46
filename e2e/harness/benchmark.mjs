/** Runs `measure` with a stand-in for a test's context, and cleans up after it. */
export async function benchmark(measure) {
  const cleanups = [];
  try {
    return await measure({ after: (cleanup) => cleanups.push(cleanup) });
  } finally {
    while (cleanups.length > 0) await cleanups.shift()();
  }
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
