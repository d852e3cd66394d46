// Games that `jamb engine` plays, for what needs more of them than the fixtures hold.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';

import { JAMB } from './servers.mjs';

/** The file of a whole game with five dice, which the casual bot has played alone under `rules`. */
export async function playedByBot(rules) {
  const engine = spawn(JAMB, ['engine'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const ask = async (request) => {
    engine.stdin.write(`${JSON.stringify(request)}\n`);
    const reply = JSON.parse((await replies.next()).value);
    assert.ok(reply.ok, JSON.stringify(reply));
    return reply;
  };
  try {
    let game = await ask({ do: 'new', rules });
    while (!game.turn.over) {
      const { move } = await ask({ do: 'best', level: 'casual' });
      if (move.do === 'roll') move.faces = Array.from({ length: 5 - (move.keep?.length ?? 0) }, () => randomInt(1, 7));
      game = await ask(move);
    }
    return (await ask({ do: 'record' })).record;
  } finally {
    engine.stdin.end();
  }
}
