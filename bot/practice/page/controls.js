// A message's buttons and selects. They are changed in place, so that keyboard focus outlives an edit.

import { arrange, element } from "./element.js";
import { interact } from "./interact.js";
import { link } from "./links.js";
import { notify } from "./room.js";

const SELECT = 3;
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
  const kind = control.url ? linkButton : control.type === SELECT ? select : button;
  // An untouched control is left alone: redrawing a select would close it under the player's finger.
  const shown = JSON.stringify(control);
  if (old?.shown === shown) return old;
  return Object.assign(kind(control, messageId, old), { shown });
}

const caption = ({ emoji, label }) => [emoji?.name, label].filter((part) => part).join(" ");

function linkButton(control) {
  return Object.assign(link(control.url, caption(control)), { className: "button" });
}

function button(control, messageId, old) {
  const node = old?.localName === "button" ? old : element("button", { type: "button" });
  // A truly disabled button would drop the focus.
  return Object.assign(node, {
    textContent: caption(control),
    className: STYLES[control.style],
    ariaDisabled: String(Boolean(control.disabled)),
    value: control.custom_id,
    onclick: () => control.disabled || tap(node, messageId, control, []),
  });
}

function select(control, messageId, old) {
  const node = old?.localName === "select" ? old : element("select");
  const prompt = control.placeholder ?? "Make a selection";
  Object.assign(node, { ariaLabel: prompt, disabled: control.disabled, multiple: control.max_values > 1 });
  node.replaceChildren(
    element("option", { value: "", hidden: true }, prompt),
    ...control.options.map((option) => {
      const text = [caption(option), option.description].filter((part) => part).join(" · ");
      return element("option", { value: option.value, defaultSelected: option.default }, text);
    }),
  );
  // Arrows on a closed select would pick an option, and so make a move, before the list was seen.
  node.onkeydown = (event) => {
    if (node.multiple || !node.showPicker || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    node.showPicker();
  };
  node.onchange = async () => {
    const values = [...node.selectedOptions].map((option) => option.value).filter((value) => value);
    if (values.length < (control.min_values ?? 1)) return;
    await tap(node, messageId, control, values);
    for (const option of node.options) option.selected = option.defaultSelected;
  };
  return node;
}

async function tap(node, messageId, control, values) {
  if (node.ariaBusy) return;
  node.ariaBusy = "true";
  try {
    await interact({ do: "tap", message_id: messageId, custom_id: control.custom_id, values });
  } catch (error) {
    notify(error.message);
  } finally {
    node.ariaBusy = null;
  }
}
