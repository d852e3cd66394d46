// From a finger's release to the frame that shows the outcome, in the first and the last turns of a
// game, on a phone-sized screen, with animations on and Chromium's CPU slowed 4×.
//
// A tap has two times. Its next frame is Chromium's Event Timing, which ends when the first frame
// after the tap has reached the screen, and is rounded to 8 ms. Its outcome ends when the page has
// painted the whole change, which for a roll follows its commit to IndexedDB.

import { setTimeout as sleep } from 'node:timers/promises';

import { benchmark, median, open, playTurn, startJamb } from '../harness.mjs';

const LIMIT_MS = 50;
const SLOWDOWN = 4;
const TURNS_AT_EACH_END = 12;
/** Longer than the dice tumble, and than a double tap. */
const PAUSE_MS = 450;

/** Runs in the page. Times the next tap, until the count of `selector` has changed and is painted. */
function timeNextTap(selector) {
  const count = () => document.querySelectorAll(selector).length;
  const before = count();
  const tap = (window.tap = { presented: 16 });
  addEventListener('pointerup', (event) => (tap.released = event.timeStamp), { once: true, capture: true });
  tap.painted = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (count() === before) return;
      watcher.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - tap.released);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
  });
}

function followEventTiming() {
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) {
      if (name === 'click' && window.tap) window.tap.presented = duration;
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}

async function playTimed(t, sheets) {
  const page = await open(t, { server: await startJamb(t), path: '#/new', motion: true, scale: 2, init: followEventTiming });
  await page.getByRole('group', { name: 'Sheets' }).getByRole('radio', { name: `${sheets}` }).tap();
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.waitForSelector('[data-action="roll"]');
  const cdp = await page.context().newCDPSession(page);
  const slowDown = (rate) => cdp.send('Emulation.setCPUThrottlingRate', { rate });

  const times = { roll: [], keep: [], announce: [], write: [] };
  async function tap(kind, target, outcome) {
    const element = page.locator(target).first();
    await element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await element.boundingBox();
    await page.evaluate(timeNextTap, outcome);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(PAUSE_MS);
    times[kind].push(await page.evaluate(async () => ({ outcome: await window.tap.painted, frame: window.tap.presented })));
  }

  const any = async (selector) => (await page.locator(selector).count()) > 0;
  const cell = (state) => `[data-cell][data-state="${state}"]`;
  await slowDown(SLOWDOWN);
  for (let turn = 0; turn < 2 * TURNS_AT_EACH_END; turn += 1) {
    if (turn === TURNS_AT_EACH_END) {
      await slowDown(1);
      await playTurn(page, 60 * sheets - 2 * TURNS_AT_EACH_END);
      await sleep(PAUSE_MS);
      await slowDown(SLOWDOWN);
    }
    await tap('roll', '[data-action="roll"]', '.roll-left .left');
    await tap('keep', '[data-die]', '[data-die][aria-pressed="true"]');
    if (!(await any(cell('open')))) await tap('announce', cell('announceable'), cell('announced'));
    await tap('write', `${cell('announced')}, ${cell('open')}`, cell('filled'));
  }
  return times;
}

const rows = [];
for (const sheets of [1, 3]) {
  for (const [tap, times] of Object.entries(await benchmark((t) => playTimed(t, sheets)))) {
    const row = { sheets, tap, taps: times.length };
    for (const kind of ['frame', 'outcome']) {
      const sorted = times.map((time) => Math.round(time[kind])).sort((a, b) => a - b);
      const p95 = sorted[Math.ceil(sorted.length * 0.95) - 1];
      Object.assign(row, { [`${kind}, median`]: median(sorted), [`${kind}, 95%`]: p95 });
      if (p95 > LIMIT_MS) process.exitCode = 1;
    }
    rows.push(row);
  }
}
console.table(rows);
