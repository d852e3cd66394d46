// Timing a finger's tap, from its release, with Chromium's CPU slowed.

import { setTimeout as sleep } from 'node:timers/promises';

import { median } from './benchmark.mjs';

export const SLOWDOWN = 4;
/** How long a finger rests on the glass. */
const PRESS_MS = 70;
/** Longer than the dice take to stop, and than a double tap. */
const PAUSE_MS = 650;

/** Runs in the page. Times the next tap to the frames in which each selector's count has changed. */
function timeNextTap(selectors) {
  const tap = { frame: 16, painted: [] };
  const count = (selector) => document.querySelectorAll(selector).length;
  const waiting = new Map(selectors.map((selector) => [selector, count(selector)]));
  const { port1, port2 } = new MessageChannel();
  const changes = new MutationObserver(() => requestAnimationFrame(look));
  /** Runs just before a frame is painted; its message arrives just after. */
  function look() {
    const changed = [...waiting.keys()].filter((selector) => count(selector) !== waiting.get(selector));
    for (const selector of changed) waiting.delete(selector);
    port2.postMessage(changed);
  }
  port1.onmessage = ({ data }) => {
    for (const selector of data) tap.painted[selectors.indexOf(selector)] = performance.now() - tap.released;
    // Watching every change would slow the first frame down, so that begins after it.
    if (waiting.size === 0) return changes.disconnect();
    changes.observe(document.body, { attributes: true, childList: true, subtree: true });
    if ([...waiting].some(([selector, before]) => count(selector) !== before)) requestAnimationFrame(look);
  };
  const released = (event) => {
    tap.released = event.timeStamp;
    requestAnimationFrame(look);
  };
  addEventListener('pointerup', released, { once: true, capture: true });

  // Chromium reports no event of under 16 ms.
  const events = new PerformanceObserver((list) => {
    const ends = list.getEntries().filter(({ name }) => ['pointerup', 'click'].includes(name));
    tap.frame = Math.max(tap.frame, ...ends.map(({ duration }) => duration));
  });
  events.observe({ type: 'event', durationThreshold: 16 });

  window.stopWatch = async () => {
    const deadline = performance.now() + 10_000;
    while (Object.keys(tap.painted).length < selectors.length) {
      if (performance.now() > deadline) throw new Error(`the tap did not change ${[...waiting.keys()]}`);
      await new Promise((go) => setTimeout(go, 50));
    }
    events.disconnect();
    return tap;
  };
}

/**
 * Slows the page down. `tap(target, outcome, whole)` then gives three times in ms: `frame`, when the
 * next frame reached the screen, by Chromium's Event Timing and rounded to 8; `outcome`, when a change
 * in the count of that selector was painted; and `whole`, likewise.
 */
export async function stopwatch(page) {
  const cdp = await page.context().newCDPSession(page);
  const slowDown = (rate) => cdp.send('Emulation.setCPUThrottlingRate', { rate });
  // Chromium's touch emulator, unlike `Input.dispatchTouchEvent`, does not hold a touch back for a
  // frame after stamping it. It takes mouse events, and does not answer all of them.
  await cdp.send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
  const finger = (type, at) => void cdp.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1 }).catch(() => {});
  await slowDown(SLOWDOWN);
  return {
    async tap(target, ...selectors) {
      const element = page.locator(target).first();
      await element.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await element.boundingBox();
      const middle = { x: x + width / 2, y: y + height / 2 };
      await page.evaluate(timeNextTap, selectors);
      finger('mousePressed', middle);
      await sleep(PRESS_MS);
      finger('mouseReleased', middle);
      await sleep(PAUSE_MS);
      const { frame, painted } = await page.evaluate('stopWatch()');
      return { frame, outcome: painted[0], whole: painted.at(-1) };
    },
    async atFullSpeed(act) {
      await slowDown(1);
      await act();
      await sleep(PAUSE_MS);
      await slowDown(SLOWDOWN);
    },
  };
}

/** The median of some times, and the time that 95% of them are within. */
export function spread(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return [median(sorted), sorted[Math.ceil(sorted.length * 0.95) - 1]];
}
