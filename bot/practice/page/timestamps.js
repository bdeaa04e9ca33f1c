// Discord's <t:seconds:style> timestamps. The relative ones count down.

import { element } from "./element.js";
import { now, room } from "./room.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

export function timestamp(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const node = element("time", { dateTime: date.toISOString(), ariaLive: "off" });
  node.classList.toggle("countdown", style === "R");
  node.textContent = style === "R" ? fromNow(date) : date.toLocaleString(room.view?.me.locale, STYLES[style]);
  return node;
}

function fromNow(date) {
  const seconds = (date - now()) / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= 2 * each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(room.view?.me.locale).format(Math.round(seconds / length), unit);
}

function tick() {
  for (const node of document.querySelectorAll("time.countdown")) {
    node.textContent = fromNow(new Date(node.dateTime));
  }
}

setInterval(tick, 1000);
room.addEventListener("view", tick);
