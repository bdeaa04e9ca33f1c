// Who you are playing as, and the dialog that adds people, and sets your language, your DMs and the bot's permissions.

import { arrange, element } from "./element.js";
import { face } from "./face.js";
import { onSubmit } from "./forms.js";
import { act, roleName, room, watch } from "./room.js";

const chips = new Map();
const dialog = document.querySelector("#players");
const form = dialog.querySelector("form");
const problem = form.querySelector(".problem");
const { name, locale, dms, threads, roles } = form.elements;
let shownNext;

export function showPeople({ me, people, hands, languages, bot_makes_threads: botMakesThreads, bot_manages_roles: botManagesRoles }) {
  const nodes = people.map((person) => {
    if (!chips.has(person.id)) {
      const label = [face(person.id), element("bdi", {}, person.name)];
      chips.set(person.id, element("button", { onclick: () => watch(person.id) }, label));
    }
    const chip = chips.get(person.id);
    const waitedFor = person.id !== me.id && person.id in hands;
    chip.ariaPressed = String(person.id === me.id);
    chip.classList.toggle("to-move", waitedFor);
    chip.title = waitedFor ? `${person.name} has a move to make` : `Play as ${person.name}`;
    return chip;
  });
  arrange(document.querySelector("#people"), nodes);
  showNext(nodes.find((chip) => chip.classList.contains("to-move")));
  if (!locale.length) locale.append(...Object.entries(languages).map(([value, label]) => new Option(label, value)));
  locale.value = me.locale;
  locale.previousElementSibling.textContent = `${me.name}'s language in Discord`;
  dms.checked = me.dms_open;
  dms.nextElementSibling.textContent = `${me.name} accepts DMs from the bot`;
  threads.checked = botMakesThreads;
  roles.checked = botManagesRoles;
  threads.parentElement.hidden = roles.parentElement.hidden = !me.manages_server;
  const held = me.role_ids.map(roleName).join(", ");
  document.querySelector("#held-roles").textContent = `${me.name}'s roles: ${held || "none"}`;
}

// More names than fit scroll past your own. It moves only for someone new, so that it can still be browsed.
function showNext(chip) {
  if (chip !== shownNext) chip?.scrollIntoView({ inline: "center", block: "nearest" });
  shownNext = chip;
}

const complain = (error) => problem.replaceChildren(error.message);

document.querySelector("#open-players").onclick = () => {
  problem.replaceChildren();
  dialog.showModal();
};
form.querySelector(".cancel").onclick = () => dialog.close();
locale.onchange = () => act({ do: "speak", locale: locale.value }).catch(complain);
dms.onchange = () => act({ do: "allowdms", allowed: dms.checked }).catch(complain);
threads.onchange = () => act({ do: "allowthreads", allowed: threads.checked }).catch(complain);
roles.onchange = () => act({ do: "allowroles", allowed: roles.checked }).catch(complain);
onSubmit(form, async () => {
  const person = await act({ do: "invite", name: name.value });
  name.value = "";
  dialog.close();
  watch(person.id);
});
