import type { Dialogue } from '../plain/dialogue.ts';
import type { Table } from '../plain/play.ts';
import { quote } from '../text/outside.ts';
import { messageOf } from './message.ts';
import { ghostMessage } from './race.ts';

/** Plays a game to its end by JSON Lines: one object out, one choice's id in. */
export async function playByJson(dialogue: Dialogue, table: Table): Promise<void> {
  const send = (value: object): void => dialogue.say([JSON.stringify(value)]);
  for (;;) {
    const message = messageOf(table.game);
    send({ ...message, ghost: table.ghost && ghostMessage(table.game, table.ghost) });
    if (message.result) return;

    const ids = message.choices.map(({ id }) => id);
    let id = await dialogue.hear();
    for (; !ids.includes(id); id = await dialogue.hear())
      send({ error: `${quote(id)} is not a choice now, expected one of: ${ids.join(', ')}` });
    table.choose(id);
  }
}
