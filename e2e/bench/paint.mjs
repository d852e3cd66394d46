// From a finger's release to the frame that shows its outcome, on a phone-sized screen, with animations
// on and Chromium's CPU slowed 4×. One sheet is played whole; of three, the first and last turns.
//
// What tidies up after a tap follows in a later frame, and so does a throw, which is stored before
// it is shown. That is timed as `whole`, and has no limit.

import { benchmark, open, playTurn, startJamb } from '../harness.mjs';
import { ROLL, THROWN } from '../harness/board.mjs';
import { spread, stopwatch } from '../harness/stopwatch.mjs';

const LIMIT_MS = 50;
const TURNS_AT_EACH_END = 30;
const PHONE = { motion: true, scale: 2 };

const cell = (state) => `[data-cell][data-state="${state}"]`;
const drawn = (state) => `.pad-cell.${state}`;
const WITHDRAW = '[data-action="withdraw"]';

async function playTimed(t, sheets) {
  const page = await open(t, { ...PHONE, server: await startJamb(t), path: '#/new' });
  await page.getByRole('group', { name: 'Sheets' }).getByRole('radio', { name: `${sheets}` }).tap();
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.waitForSelector(ROLL);
  const watch = await stopwatch(page);

  const times = {};
  const tap = async (kind, ...selectors) => (times[kind] ??= []).push(await watch.tap(...selectors));
  const any = async (selector) => (await page.locator(selector).count()) > 0;
  const roll = () => tap('roll', ROLL, THROWN, '.die.rolling');
  const announce = () => tap('announce', cell('announceable'), drawn('announced'), WITHDRAW);
  const untimed = 60 * sheets - 2 * TURNS_AT_EACH_END;
  for (let turn = 0; turn < 2 * TURNS_AT_EACH_END; turn += 1) {
    if (turn === TURNS_AT_EACH_END && untimed > 0) await watch.atFullSpeed(() => playTurn(page, untimed));
    await roll();
    await tap('keep', '[data-die]', '.die.kept');
    if (sheets > 1) {
      const tab = `.board-tabs :nth-child(${(await any('.board-sheet:first-child.shown')) ? 2 : 1})`;
      await tap('other sheet', tab, `${tab}[aria-pressed="true"]`);
    }
    const mayAnnounce = await any(cell('announceable'));
    if (mayAnnounce) await announce().then(() => tap('withdraw', WITHDRAW, drawn('announced'), WITHDRAW));
    const announcing = mayAnnounce && (turn % 3 === 0 || !(await any(cell('open'))));
    if (announcing) await announce();
    // An entry after the last roll changes more than one after the first.
    if (!announcing && turn % 3 > 0 && !(await any('.roll.off'))) await roll().then(roll);
    await tap('write', cell(announcing ? 'announced' : 'open'), drawn('filled'), '.die.idle');
  }
  return times;
}

/** What this machine takes for a page with nothing but a button on it. */
async function control(t) {
  const page = await open(t, PHONE);
  await page.goto('about:blank');
  await page.setContent('<meta name="viewport" content="width=device-width"><button onclick="this.append(document.createElement(`hr`))">Tap</button>');
  const watch = await stopwatch(page);
  const taps = [];
  while (taps.length < 2 * TURNS_AT_EACH_END) taps.push(await watch.tap('button', 'hr'));
  return { button: taps };
}

const rows = [];
for (const sheets of [0, 1, 3]) {
  const measured = await benchmark((t) => (sheets ? playTimed(t, sheets) : control(t)));
  for (const [tap, times] of Object.entries(measured)) {
    const [frame, outcome, whole] = ['frame', 'outcome', 'whole'].map((kind) => spread(times.map((time) => time[kind])));
    const late = times.map((time) => Math.round(Math.max(time.frame, time.outcome))).filter((ms) => ms > LIMIT_MS);
    rows.push({ sheets, tap, taps: times.length, frame, outcome, whole, late: late.join(' ') });
    if (sheets && Math.max(frame[1], outcome[1]) > LIMIT_MS) process.exitCode = 1;
  }
}
console.log('In ms: [ the median, what 95% of taps are within ]');
console.table(rows);
