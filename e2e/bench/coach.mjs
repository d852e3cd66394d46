// Advice and review are timed from the tap to the painted answer, with Chromium's CPU slowed 4×.
// Chromium does not slow a worker, so the time that the worker took is counted four times over.

import { benchmark, median, open, playTurn, roll } from '../harness.mjs';
import { loadGame } from '../harness/board.mjs';
import { deviceWith, entry, show } from '../harness/desk.mjs';

const SLOWDOWN = 4;

/** Appended to the worker's script: reports how long each answer took. */
const STOPWATCH = `
  const channel = new BroadcastChannel('stopwatch');
  const post = postMessage;
  let asked;
  addEventListener('message', () => (asked = performance.now()), { capture: true });
  globalThis.postMessage = (parts) => { channel.postMessage(performance.now() - asked); post(parts); };`;

async function slowDown(page) {
  await page.context().route('**/worker-boot.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${STOPWATCH}}\n${await response.text()}` });
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** Runs in the page. Clicks `target` or goes to `hash`, and times it until `outcome` is painted. */
async function time({ target, hash, outcome, slowdown }) {
  const channel = new BroadcastChannel('stopwatch');
  let inWorker = 0;
  channel.onmessage = ({ data }) => (inWorker += data);
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${outcome} did not appear`)), 10_000);
    const watcher = new MutationObserver(() => document.querySelector(outcome) && resolve(watcher.disconnect()));
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  const started = performance.now();
  if (hash) location.hash = hash;
  else document.querySelector(target).click();
  await shown.then(painted);
  const elapsed = performance.now() - started;
  await new Promise((resolve) => setTimeout(resolve, 100));
  channel.close();
  return elapsed + inWorker * (slowdown - 1);
}

async function advice(t, sheets) {
  const page = await open(t, { motion: true });
  await slowDown(page);
  await loadGame(page, { rules: { sheets }, tags: { advised: 'yes' } });
  const times = [];
  for (let turn = 0; turn < 21; turn += 1) {
    await roll(page);
    times.push(await page.evaluate(time, { target: '[data-action="advice"]', outcome: '.advice-sentence', slowdown: SLOWDOWN }));
    await playTurn(page);
  }
  return times;
}

async function review(t) {
  const games = Array.from({ length: 7 }, (_, nth) => entry(`solo-${1 + (nth % 2)}`, { id: `game-${nth}` }));
  const page = await deviceWith(t, games, {}, { motion: true });
  await slowDown(page);
  const times = [];
  for (const { id } of games) {
    await show(page, '#/', '[data-action="solo"]');
    times.push(await page.evaluate(time, { hash: `#/review/${id}`, outcome: '[data-accuracy]', slowdown: SLOWDOWN }));
  }
  return times;
}

const rows = [];
for (const [what, limit, measure] of [
  ['advice, one sheet', 50, (t) => advice(t, 1)],
  ['advice, three sheets', 50, (t) => advice(t, 3)],
  ['review of 60 turns', 1000, review],
]) {
  const [first, ...later] = (await benchmark(measure)).map(Math.round);
  rows.push({ what, 'first ms': first, 'median ms': median(later), 'worst ms': Math.max(...later), limit });
  if (median(later) > limit) process.exitCode = 1;
}
console.table(rows);
