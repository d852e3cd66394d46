// The resident memory of `jamb serve` at rest: after starting, and after a visitor has fetched the
// whole app. It reads /proc, so it needs Linux.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { benchmark, cached, open, roll, startJamb } from '../harness.mjs';

const LIMIT_MB = 20;

await benchmark(async (t) => {
  const server = await startJamb(t);
  async function report(when) {
    await sleep(2000);
    const [, kibibytes] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
    const megabytes = (kibibytes * 1024) / 1e6;
    console.log(`${megabytes.toFixed(1).padStart(5)} MB  ${when} (limit ${LIMIT_MB})`);
    if (megabytes >= LIMIT_MB) process.exitCode = 1;
  }

  await report('after starting');
  const page = await open(t, { server, serviceWorkers: true });
  await page.tap('[data-action="solo"]');
  await roll(page);
  await cached(page);
  await report('after a visitor has cached the whole app');
});
