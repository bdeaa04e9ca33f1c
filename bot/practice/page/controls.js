// A message's buttons and selects. They are changed in place, so that keyboard focus outlives an edit.

import { arrange, element } from "./element.js";
import { caption } from "./emoji.js";
import { interact } from "./interact.js";
import { link } from "./links.js";
import { openMenu } from "./menu.js";
import { notify, room } from "./room.js";

const SELECTS = [3, 5];
const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

export function showControls(container, message) {
  const rows = message.rows.map((row, y) => {
    const line = container.children[y] ?? element("div", { className: "row" });
    arrange(line, row.components.map((control, x) => build(control, message.id, line.children[x])));
    return line;
  });
  arrange(container, rows);
}

function build(control, messageId, old) {
  const kind = control.url ? linkButton : SELECTS.includes(control.type) ? select : button;
  const shown = JSON.stringify(control);
  if (old?.shown === shown) return old;
  const node = Object.assign(kind(control, messageId, old), { shown });
  node.style.setProperty("--width", `${width(control)}px`);
  return node;
}

// As bot/text/phone.py reckons it, so that a row wraps where it would on a phone, whatever the font here.
function width({ label, emoji, url }) {
  return Math.max(50, 24 + 8 * [...(label ?? "")].length + (emoji ? 22 : 0) + (url ? 22 : 0));
}

function linkButton(control) {
  return Object.assign(link(control.url, caption(control)), { className: "button" });
}

function button(control, messageId, old) {
  const node = pressable(old, control, caption(control));
  return Object.assign(node, {
    className: STYLES[control.style],
    role: null,
    ariaLabel: null,
    onclick: () => control.disabled || tap(node, messageId, control, []),
  });
}

function select(control, messageId, old) {
  const prompt = control.placeholder ?? "Make a selection";
  // A menu of members has no options of its own.
  const options = () => control.options ?? room.view.people.map(({ id, name }) => ({ label: name, value: id }));
  const chosen = options().filter((option) => option.default);
  const node = pressable(old, control, chosen.length ? chosen.flatMap(caption) : caption({ label: prompt }));
  return Object.assign(node, {
    className: "select",
    role: "combobox",
    ariaLabel: prompt,
    onclick: () =>
      control.disabled ||
      openMenu({ ...control, options: options() }, prompt, (values) => tap(node, messageId, control, values)),
  });
}

function pressable(old, control, children) {
  const node = old?.localName === "button" ? old : element("button", { type: "button" });
  node.replaceChildren(...children);
  // A truly disabled button would drop the focus.
  return Object.assign(node, { ariaDisabled: String(Boolean(control.disabled)), value: control.custom_id });
}

// As in Discord's app, nothing stops a second tap while the first is on its way.
async function tap(node, messageId, control, values) {
  node.ariaBusy = "true";
  try {
    await interact({ do: "tap", message_id: messageId, custom_id: control.custom_id, values });
  } catch (error) {
    notify(error.message);
  } finally {
    node.ariaBusy = null;
  }
}
