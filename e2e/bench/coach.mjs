// Advice and review are timed from the tap to the painted answer, with the page and the coach's
// worker both slowed 4×. Words given as arguments pick the measurements whose names contain them.

import { setTimeout as sleep } from 'node:timers/promises';

import { benchmark, open, playTurn } from '../harness.mjs';
import { ROLL, THROWN, loadGame } from '../harness/board.mjs';
import { deviceWith, entry, show } from '../harness/desk.mjs';
import { playedByBot } from '../harness/engine.mjs';
import { serveWithSlowWorker } from '../harness/slow-worker.mjs';
import { spread, stopwatch } from '../harness/stopwatch.mjs';

const TAP_MS = 50;
/** A longer wait for the next frame is seen as a stall. */
const STALL_MS = 100;
const REVIEW_MS = 1000;
const ADVICE = '[data-action="advice"]';
const PANEL = '.advice-panel.shown .advice-sentence';
const NEW_ANSWER = '.advice-answer.shown:not([data-old]) .advice-sentence';
/** They ship no weights. */
const HOUSE_RULES = { columns: ['down', 'free', 'middle_out', 'ends_in', 'hand'], jamb: 80 };

const phone = async (t) => ({ motion: true, scale: 2, server: await serveWithSlowWorker(t) });

/** A roll, its advice and an entry, with a quick player's pauses between them. */
async function advisedTurn(page, watch, note) {
  await sleep(500);
  note(': a roll', await watch.tap(ROLL, THROWN));
  await sleep(300);
  note(': advice', await watch.tap(ADVICE, PANEL));
  await playTurn(page);
}

async function advice(t, note, sheets) {
  const page = await loadGame(await open(t, await phone(t)), { rules: { sheets }, tags: { advised: 'yes' } });
  const watch = await stopwatch(page);
  for (let turn = 0; turn < 60; turn += 1) await advisedTurn(page, watch, note);
}

/** A game's first advice comes after a question, which takes a second to read. */
async function firstAdvice(t, note) {
  const page = await loadGame(await open(t, await phone(t)));
  const watch = await stopwatch(page);
  await watch.tap(ROLL, THROWN);
  await sleep(300);
  note(': the question', await watch.tap(ADVICE, '.advice-question.shown'));
  await sleep(350);
  note(': the answer', await watch.tap('[data-action="agree"]', PANEL));
}

async function realDice(t, note) {
  const page = await loadGame(await open(t, await phone(t)), { mode: 'sheet' });
  const watch = await stopwatch(page);
  const answer = async (target) => {
    await page.evaluate(() => document.querySelector('.advice-answer.shown')?.setAttribute('data-old', ''));
    return watch.tap(target, NEW_ANSWER);
  };
  await page.getByRole('button', { name: 'Ask the coach' }).tap();
  await sleep(500);
  for (const [nth, faces] of ['66261', '12345', '33352'].entries()) {
    for (const face of faces.slice(0, -1)) await watch.tap(`[data-face="${face}"]`, '.advice-gap');
    note(': the last die', await answer(`[data-face="${faces.at(-1)}"]`));
    note(': another roll', await answer(`.advice-terms label:nth-child(${1 + ((nth + 1) % 3)}) input`));
  }
}

async function inLesson(t) {
  const page = await loadGame(await open(t, await phone(t)), { rules: HOUSE_RULES, tags: { advised: 'yes' }, turns: ['12346'] });
  await page.getByRole('progressbar').waitFor();
  await playTurn(page);
  return page;
}

async function whileLearning(t, note) {
  const page = await inLesson(t);
  const watch = await stopwatch(page);
  for (let turn = 0; turn < 6; turn += 1) await advisedTurn(page, watch, note);
  await page.getByRole('progressbar').waitFor({ timeout: 1000 });
}

/** Runs in the page. The longest time from one frame to the next, until a second after the lesson. */
async function longestGap() {
  const frame = () => new Promise((go) => requestAnimationFrame(() => go(performance.now())));
  let [last, longest] = [await frame(), 0];
  for (let seen = last; last - seen < 1000; ) {
    const now = await frame();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (document.querySelector('.advice-learning')) seen = now;
  }
  return longest;
}

async function wholeLesson(t, note) {
  const page = await inLesson(t);
  await sleep(500);
  await stopwatch(page);
  const gap = await page.evaluate(longestGap);
  note(': the longest gap', { frame: gap, outcome: gap });
}

/** A page's first review: by its link, which fetches ahead, or by an address that comes out of the blue. */
async function review(t, note, { sheets, foreseen }) {
  const link = 'a[href="#/review/game"]';
  const game = entry('solo-1', { id: 'game', record: await playedByBot({ sheets }) });
  const page = await deviceWith(t, [game], {}, await phone(t));
  if (foreseen) await show(page, '#/history/game', link);
  else {
    await show(page, '#/', '[data-action="solo"]');
    await page.evaluate(() => document.body.insertAdjacentHTML('afterbegin', '<a href="#/review/game">Review</a>'));
  }
  const watch = await stopwatch(page);
  await sleep(1000);
  note('', await watch.tap(link, '.review-slip'));
}

const picked = process.argv.slice(2);
const rows = [];
for (const [name, limit, visits, measure, how] of [
  ['one sheet in play', TAP_MS, 1, advice, 1],
  ['three sheets in play', TAP_MS, 1, advice, 3],
  ['first advice', TAP_MS, 60, firstAdvice],
  ['real dice', TAP_MS, 10, realDice],
  ['while the coach learns', TAP_MS, 10, whileLearning],
  ['frames of a whole lesson', STALL_MS, 3, wholeLesson],
  ['review by its link', REVIEW_MS, 20, review, { sheets: 1, foreseen: true }],
  ['review of three sheets', REVIEW_MS, 20, review, { sheets: 3, foreseen: true }],
  ['review with nothing fetched', REVIEW_MS, 20, review, { sheets: 1, foreseen: false }],
]) {
  if (picked.length > 0 && !picked.some((word) => name.includes(word))) continue;
  const times = {};
  const note = (part, { frame, outcome }) => (times[name + part] ??= []).push(Math.max(frame, outcome));
  for (let visit = 0; visit < visits; visit += 1) await benchmark((t) => measure(t, note, how));
  for (const [what, all] of Object.entries(times)) {
    const [middle, most] = spread(all);
    rows.push({ what, samples: all.length, 'median ms': middle, '95% within': most, limit, missed: most > limit });
  }
}
console.table(rows);
if (rows.length === 0 || rows.some(({ missed }) => missed)) process.exitCode = 1;
