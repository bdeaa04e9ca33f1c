// The one-click game: the command and the taps that a player would make to sit down with computers.

import { interact } from "./interact.js";
import { whenSeen } from "./room.js";

export async function quickGame(dmsInSight) {
  const lobby = await interact({ do: "run", name: "euchre start" });
  const started = await tapWhenOffered("Start", lobby.message_id);
  if (started && !dmsInSight) await tapWhenOffered("My hand", lobby.message_id);
}

// The bot may refuse instead, say to someone who is already seated. Its reply then explains.
async function tapWhenOffered(label, sinceId) {
  const offer = await whenSeen((view) => {
    for (const message of view.messages.filter(({ id }) => BigInt(id) >= BigInt(sinceId))) {
      const control = message.rows.flatMap((row) => row.components).find((each) => each.label === label);
      if (control) return { message_id: message.id, custom_id: control.custom_id };
    }
  });
  return offer && interact({ do: "tap", ...offer });
}
