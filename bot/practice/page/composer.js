// The box under a chat: it sends chat, lists the bot's commands, and runs one that is typed out in full.

import { commandForm } from "./command_form.js";
import { element } from "./element.js";
import { interact } from "./interact.js";
import { act, notify, room } from "./room.js";
import { Suggestions } from "./suggestions.js";

const MENTION = "@Sevens Club";

export class Composer {
  #inDm;
  #onSent;
  #input = element("input", { placeholder: "Chat, @mention or /command", maxLength: 2000, autocapitalize: "off" });
  #suggestions = new Suggestions(this.#input, ({ command, text }) =>
    command ? this.#open(command) : this.begin(text),
  );
  #box;

  constructor(inDm, onSent) {
    this.#inDm = inDm;
    this.#onSent = onSent;
    this.#input.oninput = () => this.#suggest();
    this.#box = element(
      "form",
      { className: "box", onsubmit: (event) => this.#submit(event) },
      this.#suggestions.node,
      element("button", { type: "button", ariaLabel: "Commands", onclick: () => this.begin("/") }, "/"),
      this.#input,
      element("button", { className: "primary" }, "Send"),
    );
    this.node = element("div", { className: "composer" }, this.#box);
  }

  writeTo(name) {
    this.#input.ariaLabel = `Message ${name}`;
    this.reset();
  }

  reset() {
    this.#input.value = "";
    this.node.replaceChildren(this.#box);
  }

  #commands() {
    return (room.view?.commands ?? []).filter((command) => (this.#inDm ? command.in_dm : command.in_server));
  }

  begin(text) {
    this.reset();
    this.#input.value = text;
    this.#input.focus();
    this.#suggest();
  }

  #suggest() {
    const text = this.#input.value.toLowerCase();
    const at = text.lastIndexOf("@");
    if (at >= 0 && !text.startsWith("/") && MENTION.slice(0, -1).toLowerCase().startsWith(text.slice(at))) {
      return this.#suggestions.show([{ name: MENTION, text: `${this.#input.value.slice(0, at)}${MENTION} ` }], 0);
    }
    const found = text.startsWith("/") ? this.#commands().filter(({ name }) => name.includes(text.slice(1))) : [];
    const items = found.map((command) => ({ name: `/${command.name}`, description: command.description, command }));
    // A command that is typed in full runs on Enter; otherwise Enter opens the first that matches.
    this.#suggestions.show(items, items.some(({ name }) => name === text) ? -1 : 0);
  }

  #open(command) {
    if (command.options.length === 0) return this.#send(() => this.#run(command, {}));
    const form = commandForm(command, this.#inDm, () => {
      this.reset();
      this.#input.focus();
    });
    this.node.replaceChildren(form);
    (form.querySelector(":required") ?? form.querySelector(".primary")).focus();
  }

  #submit(event) {
    event.preventDefault();
    const text = this.#input.value.trim();
    if (!text) return;
    if (!text.startsWith("/")) return this.#send(() => act({ do: "say", text, in_dm: this.#inDm }));
    const command = this.#commands().find(({ name }) => `${text.toLowerCase()} `.startsWith(`/${name} `));
    if (!command) return notify(`There is no ${text} here. Type / to list the commands.`);
    const rest = text.slice(command.name.length + 1).trim();
    if (!rest && command.options.some((option) => option.required)) return this.#open(command);
    if (rest && command.options.length === 0) return notify(`/${command.name} takes no options.`);
    this.#send(() => this.#run(command, typedOptions(command, rest)));
  }

  #run(command, typed) {
    return interact({ do: "run", name: command.name, typed, in_dm: this.#inDm });
  }

  async #send(send) {
    const text = this.#input.value;
    this.#input.value = "";
    this.#suggestions.show([]);
    this.#onSent();
    try {
      await send();
    } catch (error) {
      this.#input.value ||= text;
      notify(error.message);
    }
  }
}

// Reads "variant: standard hands:3". Text before the first name belongs to the first option.
function typedOptions(command, text) {
  const [first, ...pairs] = text.split(/(?:^|\s)([a-z_-]+):/);
  const typed = first ? { [command.options[0].name]: first } : {};
  for (let at = 0; at < pairs.length; at += 2) typed[pairs[at]] = pairs[at + 1];
  return typed;
}
