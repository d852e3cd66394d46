// Advice and review are timed from the tap to the painted answer, with Chromium's CPU slowed 4×.
// Chromium does not slow a worker, so the worker is made to wait three times as long as it has worked.

import { setTimeout as sleep } from 'node:timers/promises';

import { benchmark, open, playTurn } from '../harness.mjs';
import { ROLL, loadGame } from '../harness/board.mjs';
import { deviceWith, entry, show } from '../harness/desk.mjs';
import { SLOWDOWN, spread, stopwatch } from '../harness/stopwatch.mjs';

const PHONE = { motion: true, scale: 2 };
const ADVICE = '[data-action="advice"]';
const PANEL = '.advice-panel.shown .advice-sentence';

/** Put in front of the worker's script: makes its start, and each answer, take longer. */
function dawdle(slowdown) {
  let done = 0;
  const rest = (since) => {
    done = Math.max(done, since) + (performance.now() - since) * slowdown;
    return new Promise((go) => setTimeout(go, done - performance.now()));
  };
  const [instantiate, post] = [WebAssembly.instantiateStreaming, postMessage];
  let busySince = 0;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const instance = await instantiate(...parts);
    await rest(0);
    const started = (busySince = performance.now());
    // Charges whatever the worker does on its own once it has started.
    setTimeout(() => rest(started));
    return instance;
  };
  addEventListener('message', () => (busySince = performance.now()), { capture: true });
  globalThis.postMessage = (parts) => rest(busySince).then(() => post(parts));
}

async function slowWorker(page) {
  await page.context().route('**/worker-boot.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${dawdle})(${SLOWDOWN});\n${await response.text()}` });
  });
}

async function advice(t, sheets) {
  const page = await open(t, PHONE);
  await slowWorker(page);
  await loadGame(page, { rules: { sheets }, tags: { advised: 'yes' } });
  const watch = await stopwatch(page);
  const times = [];
  while (times.length < 60) {
    await watch.tap(ROLL, '.die:is(.lifted, .rolling)');
    await sleep(300);
    times.push(await watch.tap(ADVICE, PANEL));
    await playTurn(page);
  }
  return times;
}

/** A game's first advice, from the tap that agrees to have the game marked. */
async function firstAdvice(t) {
  const page = await open(t, PHONE);
  await slowWorker(page);
  await loadGame(page, { turns: ['12346'] });
  const watch = await stopwatch(page);
  await watch.tap(ADVICE, 'dialog[open]');
  await sleep(1000);
  return [await watch.tap('[data-action="confirm"]', PANEL)];
}

/** A page's first review: by its link, which fetches ahead, or by an address that comes out of the blue. */
async function review(t, foreseen) {
  const link = 'a[href="#/review/game"]';
  const page = await deviceWith(t, [entry('solo-1', { id: 'game' })], {}, PHONE);
  await slowWorker(page);
  if (foreseen) await show(page, '#/history/game', link);
  else {
    await show(page, '#/', '[data-action="solo"]');
    await page.evaluate(() => document.body.insertAdjacentHTML('afterbegin', '<a href="#/review/game">Review</a>'));
  }
  const watch = await stopwatch(page);
  await sleep(1000);
  return [await watch.tap(link, '[data-accuracy]')];
}

const rows = [];
for (const [what, limits, visits, measure] of [
  ['advice, one sheet', { most: 50 }, 1, (t) => advice(t, 1)],
  ['advice, three sheets', { most: 50 }, 1, (t) => advice(t, 3)],
  ['advice, behind its question', {}, 5, firstAdvice],
  ['review, by its link', { most: 1000 }, 20, (t) => review(t, true)],
  // This one times a download too.
  ['review, with nothing fetched', { middle: 1000 }, 20, (t) => review(t, false)],
]) {
  const times = [];
  for (let visit = 0; visit < visits; visit += 1) times.push(...(await benchmark(measure)));
  const [middle, most] = spread(times.map(({ frame, outcome }) => Math.max(frame, outcome)));
  const missed = middle > limits.middle || most > limits.most;
  rows.push({ what, taps: times.length, 'median ms': middle, '95% within': most, missed });
  if (missed) process.exitCode = 1;
}
console.table(rows);
