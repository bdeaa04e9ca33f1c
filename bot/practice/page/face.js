// Someone's avatar, or the first letter of their name if they have none.

import { element } from "./element.js";
import { nameOf, room } from "./room.js";

export function face(personId) {
  const avatar = room.view.people.find((person) => person.id === personId)?.avatar;
  const src = personId === room.view.bot_id ? "/icon.png" : avatar && `/cdn/avatars/${personId}/${avatar}.png`;
  if (src) return element("img", { className: "face", src, alt: "" });
  return element("span", { className: "face", ariaHidden: "true" }, [...nameOf(personId)][0]);
}
