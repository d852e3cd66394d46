// A run is saved at every step, and nothing that happens to the browser alters it.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import test from 'node:test';

import { axe, cached, open, serveSite } from '../harness.mjs';
import { WON, atMove, endOfShop, enter, load, openRun, playMoves, saveOf, seen, store, stored } from '../harness/run.mjs';

const action = (page, name) => page.locator(`[data-action="${name}"]`);

test('a reload after any kind of move changes nothing, and rerolls nothing', async (t) => {
  const page = await openRun(t, saveOf([]));
  const reloads = async (step) => {
    const before = [await seen(page), await stored(page)];
    await page.reload();
    assert.deepEqual([await seen(page), await stored(page)], before, step);
  };
  await playMoves(page, ['roll']);
  await page.tap('[data-die]');
  await atMove(page, 2);
  await reloads('a roll and a kept die');

  const first = (verb) => WON.moves.findIndex((move) => move.startsWith(verb));
  const steps = ['announce', 'trick', 'write', 'continue', 'buy', 'reroll', 'sell'].map(first);
  for (const at of [...steps, first('continue') - 1, endOfShop(2)]) {
    await load(page, saveOf(WON.moves.slice(0, at)));
    await playMoves(page, [WON.moves[at]]);
    await reloads(WON.moves[at]);
  }
});

test('a run that cannot be read says why, and is kept when a new one begins', async (t) => {
  const page = await openRun(t);
  const cut = JSON.stringify(WON).slice(0, 500);
  for (const [save, why] of [
    [{ ...WON, version: 99 }, /newer version of Jamb/],
    [saveOf(['roll', 'buy 0']), /Move 2 of the save cannot be played/],
    ['a shopping list', /is not a run/],
    [cut, /damaged: EOF while parsing/],
  ]) {
    await store(page, save);
    await enter(page, '#/run', '[data-unreadable]');
    assert.match(await page.textContent('[data-unreadable]'), why);
  }
  await page.evaluate(() => (location.hash = '#/run/play'));
  await page.waitForURL(/#\/run$/);
  await page.locator('[data-unreadable]').waitFor();
  await axe(page);
  assert.equal(await stored(page), cut);

  await action(page, 'new-run').tap();
  await atMove(page, 0);
  await enter(page, '#/run', '[data-action="download-kept"]');
  const [file] = await Promise.all([page.waitForEvent('download'), action(page, 'download-kept').tap()]);
  assert.equal(await readFile(await file.path(), 'utf8'), cut);
});

test('two tabs never overwrite each other: the one that is behind catches up', async (t) => {
  const one = await openRun(t, saveOf([]));
  await playMoves(one, ['roll']);
  const two = await open(t, { context: one.context(), path: '#/run/play' });
  await atMove(two, 1);
  const keep = (page, die) => page.locator('[data-die]').nth(die).dispatchEvent('click');

  for (const [moves, ahead, behind] of [[2, 0, 3], [3, 1, 1]]) {
    await keep(one, ahead);
    await atMove(one, moves);
    const saved = await stored(one);
    await keep(two, behind);
    await atMove(two, moves);
    await two.locator('.toast', { hasText: 'another tab' }).waitFor();
    assert.deepEqual(await seen(two), await seen(one));
    assert.equal(await stored(two), saved);
  }
});

test('a run goes on with the network off', async (t) => {
  const server = await serveSite(t);
  const options = { server, serviceWorkers: true, allow: /net::ERR_|fetching the script/ };
  const page = await openRun(t, saveOf([]), options);
  await playMoves(page, ['roll']);
  await cached(page);
  server.down = true;
  await page.reload();
  await atMove(page, 1);
  await playMoves(page, WON.moves.slice(1, endOfShop(1)));
  await page.locator('[data-phase="shop"]').waitFor();
});
