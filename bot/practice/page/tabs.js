// A tab for the channel, each thread and your DMs, marked when it has something that you have not seen.

import { arrange, element } from "./element.js";
import { openChat, room } from "./room.js";

const channelTab = document.querySelector("#channel-tab");
const dmTab = document.querySelector("#dm-tab");
const strip = document.querySelector("#threads");
const newestRead = new Map();
let shownOrder;

channelTab.onclick = () => room.view && openChat(room.view.channel_id);
dmTab.onclick = () => room.view && openChat(room.view.me.dm_id);

export function showTabs(currentId, idsInSight) {
  const { me, threads, channel_id: channelId } = room.view;
  // Your own table comes first, so that it is in sight however many there are.
  const yours = ({ id }) => id === me.thread_id;
  const listed = threads.filter(({ id, archived }) => !archived || id === currentId);
  const threadTabs = listed.reverse().sort((a, b) => yours(b) - yours(a)).map(threadTab);
  arrange(strip, threadTabs);
  channelTab.value = channelId;
  dmTab.value = me.dm_id;
  for (const tab of [channelTab, ...threadTabs, dmTab]) {
    tab.ariaCurrent = String(tab.value === currentId);
    markUnread(tab, idsInSight.includes(tab.value));
  }
  // The strip moves only when it has changed, so that it can still be browsed.
  const order = [currentId, ...threadTabs.map((tab) => tab.value)].join();
  const wanted = threadTabs.find((tab) => tab.value === currentId) ?? threadTabs[0];
  if (order !== shownOrder) wanted?.scrollIntoView({ inline: "nearest", block: "nearest" });
  shownOrder = order;
}

function threadTab({ id, name }) {
  const tab =
    [...strip.children].find(({ value }) => value === id) ??
    element(
      "button",
      { type: "button", value: id, onclick: () => openChat(id) },
      element("span", { className: "name" }, element("bdi", {}, name)),
      channelTab.querySelector(".unread").cloneNode(),
    );
  const yours = id === room.view.me.thread_id;
  tab.classList.toggle("yours", yours);
  tab.title = yours ? `Your thread: ${name}` : name;
  return tab;
}

// As on Discord, a new message counts and an edit does not.
function markUnread(tab, inSight) {
  const key = `${room.view.me.id} ${tab.value}`;
  const newest = BigInt(room.view.messages.findLast((message) => message.channel_id === tab.value)?.id ?? 0);
  if (inSight) newestRead.set(key, newest);
  tab.querySelector(".unread").hidden = newest <= (newestRead.get(key) ?? 0n);
}
