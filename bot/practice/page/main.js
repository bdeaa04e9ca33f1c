// Puts the page together: two chats, side by side where there is room and behind tabs where there is not.

import { Composer } from "./composer.js";
import { Feed } from "./feed.js";
import { scrollToMyName, showPeople } from "./people.js";
import { quickGame } from "./quick_game.js";
import { jumpTo, notify, room, watch } from "./room.js";

const chats = ["channel", "dm"].map((name) => {
  const section = document.querySelector(`#${name}`);
  const feed = new Feed(section.querySelector(".feed"));
  const composer = new Composer(name === "dm", () => feed.toEnd());
  section.append(composer.node);
  const chat = { name, section, feed, composer, tab: document.querySelector(`#${name}-tab`), read: new Map() };
  chat.tab.onclick = () => open(chat);
  return chat;
});
const [channel, dm] = chats;
const quickButton = document.querySelector("#quick-game");
let shownPerson;

const inSight = (chat) => chat.section.offsetParent !== null;

function open(chosen) {
  sessionStorage.setItem("chat", chosen.name);
  for (const chat of chats) {
    chat.section.classList.toggle("open", chat === chosen);
    chat.tab.ariaCurrent = String(chat === chosen);
  }
  if (room.view) chats.forEach(markUnread);
}

function messagesIn(chat) {
  const { messages, me, channel_id: channelId } = room.view;
  return messages.filter((message) => message.channel_id === (chat === dm ? me.dm_id : channelId));
}

// As on Discord, a new message counts and an edit does not.
function markUnread(chat) {
  const personId = room.view.me.id;
  const newest = BigInt(messagesIn(chat).at(-1)?.id ?? 0);
  if (inSight(chat)) chat.read.set(personId, newest);
  chat.tab.querySelector(".unread").hidden = newest <= (chat.read.get(personId) ?? 0n);
}

function showView() {
  const ready = room.connected && room.view.online;
  const trouble = room.connected ? "The bot is starting…" : "The room is closed. Start it again to carry on.";
  document.querySelector("#connection").textContent = ready ? "" : trouble;
  quickButton.ariaDisabled = String(!ready);
  if (!room.connected) return;
  showPeople(room.view);
  const switched = shownPerson !== room.view.me.id;
  shownPerson = room.view.me.id;
  if (switched) scrollToMyName();
  for (const chat of chats) {
    if (switched) {
      chat.feed.clear();
      chat.composer.reset();
    }
    chat.feed.show(messagesIn(chat));
    markUnread(chat);
  }
  const hand = room.view.hands[shownPerson];
  if (switched && hand) jumpTo(hand, { quietly: true });
}

room.addEventListener("view", showView);
room.addEventListener("jump", ({ detail: { messageId, quietly } }) => {
  const chat = chats.find(({ feed }) => feed.has(messageId));
  if (!chat) return notify("That message is gone, or is not yours to see.");
  open(chat);
  chat.feed.reveal(messageId, { quietly });
});

quickButton.onclick = async () => {
  if (quickButton.ariaDisabled === "true" || quickButton.ariaBusy) return;
  quickButton.ariaBusy = "true";
  await quickGame(inSight(dm) && room.view.me.dms_open).catch((error) => notify(error.message));
  quickButton.ariaBusy = null;
};

open(sessionStorage.getItem("chat") === dm.name ? dm : channel);
watch();
