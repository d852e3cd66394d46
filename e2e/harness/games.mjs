// Short games, and steps that the tests of the screens around the game share.

import assert from 'node:assert/strict';

import { POOR, ROWS, cell, loadGame, throwDice } from './board.mjs';

/** The shortest game there is: one column of eight cells. */
export const SHORT = { name: '"Short"', columns: ['free'], max_column: false, rows: ROWS.slice(0, 8) };

export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const total = (page, points) => page.waitForSelector(`[data-total="${points}"]`);
export const menu = (page) => button(page, 'Menu').tap();

/** Waits until the elements say `expected`, white space aside, and fails with what they do say. */
export async function reads(page, selector, expected) {
  const texts = () => page.locator(selector).allInnerTexts().then((all) => all.map((text) => text.replace(/\s+/g, ' ').trim()));
  const deadline = Date.now() + 20_000;
  while (Date.now() < deadline && `${await texts()}` !== `${expected}`);
  assert.deepEqual(await texts(), expected);
}

/** Waits until the game in the address is another than `before`, and on the screen. */
export async function nextGame(page, before) {
  await page.waitForURL((url) => url.hash.startsWith('#/game/') && url.href !== before);
  await page.waitForSelector('body:not(:has(dialog)) [data-total="0"]');
}

/**
 * Finishes a short game in which all threw 12346, 16 points in all, but for the last player's last
 * throw, which is `faces` into Min. Their result is then 16 + (16 − the sum of `faces`), or 16 if
 * that is less. Opens the result.
 */
export async function finishShort(page, faces, { players = ['Player 1'], rules, tags } = {}) {
  const turn = (row, seat) => `${players.length > 1 ? `P${seat + 1} ` : ''}12346 free/${row}=${POOR[row]}`;
  const turns = SHORT.rows.flatMap((row) => players.map((_, seat) => turn(row, seat))).slice(0, -1);
  await loadGame(page, { players, tags, rules: { ...SHORT, ...rules }, turns });
  await throwDice(page, faces);
  await cell(page, 'free/min').tap();
  await openResult(page);
}

/** Opens the result without waiting for it to open by itself. */
export async function openResult(page) {
  await action(page, 'result').dispatchEvent('click');
  await action(page, 'again').waitFor();
}
