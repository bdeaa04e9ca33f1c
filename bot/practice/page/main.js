// Puts the page together: two chats, side by side where there is room and behind tabs where there is not.
// One shows the server's channel or one of its threads, and the other your DMs.

import "./clock.js";
import { Composer } from "./composer.js";
import { Feed } from "./feed.js";
import { showPeople } from "./people.js";
import { act, channelName, jumpTo, notify, room, watch } from "./room.js";
import { showTabs } from "./tabs.js";

const chats = ["channel", "dm"].map((name) => {
  const section = document.querySelector(`#${name}`);
  const feed = new Feed(section.querySelector(".feed"));
  const composer = new Composer(name === "dm", () => feed.toEnd());
  section.append(composer.node);
  section.addEventListener("compose", ({ detail }) => composer.begin(`${detail} `));
  return { name, section, feed, composer, channelId: null };
});
const [server, dm] = chats;
const slowSwitch = document.querySelector("#slow input");
let front = sessionStorage.getItem("chat") === dm.name ? dm : server;
let shownPerson;

const inSight = (chat) => chat.section.offsetParent !== null;
const inServer = (id) => id === room.view.channel_id || room.view.threads.some((thread) => thread.id === id);

function showChat(chat, channelId) {
  if (chat.channelId !== channelId) {
    chat.channelId = channelId;
    chat.feed.clear();
    chat.composer.writeTo(chat === dm ? "Sevens Club" : `#${channelName(channelId)}`);
  }
  chat.feed.show(room.view.messages.filter((message) => message.channel_id === channelId));
}

function showChats() {
  if (!inServer(room.openId)) room.openId = room.view.channel_id;
  sessionStorage.setItem("chat", front.name);
  sessionStorage.setItem("open", room.openId);
  // Both before either is measured: while two are open, each has half the width.
  for (const chat of chats) chat.section.classList.toggle("open", chat === front);
  server.section.classList.toggle("in-thread", room.openId !== room.view.channel_id);
  server.section.querySelector("h2").textContent = `# ${channelName(room.openId)}`;
  showChat(server, room.openId);
  showChat(dm, room.view.me.dm_id);
  const seen = chats.filter(inSight).map((chat) => chat.channelId);
  showTabs(seen[0], seen);
}

function showView() {
  const ready = room.connected && room.view.online;
  const trouble = room.connected ? "The bot is starting…" : "The room is closed. Start it again to carry on.";
  document.querySelector("#connection").textContent = ready ? "" : trouble;
  if (!room.connected) return;
  slowSwitch.checked = room.view.slow_network;
  showPeople(room.view);
  if (shownPerson === room.view.me.id) showChats();
  else takeSeat(room.view.me);
}

// Someone who is switched to sees their own table rather than the last person's, and their hand if they are to move.
function takeSeat(person) {
  if (shownPerson && room.openId !== room.view.channel_id) room.openId = person.thread_id;
  shownPerson = person.id;
  server.channelId = null;
  showChats();
  const hand = room.view.hands[person.id];
  if (hand) jumpTo(hand, { quietly: true });
}

room.addEventListener("view", showView);
room.addEventListener("jump", ({ detail: { id, quietly, toChat } }) => {
  const message = toChat ? null : room.view.messages.find((each) => each.id === id);
  const channelId = message?.channel_id ?? id;
  if (channelId !== dm.channelId && !inServer(channelId)) return notify("That is gone, or is not yours to see.");
  front = channelId === dm.channelId ? dm : server;
  if (front === server) room.openId = channelId;
  showChats();
  if (message) front.feed.reveal(id, { quietly });
});

slowSwitch.onchange = () =>
  act({ do: "slownetwork", on: slowSwitch.checked }).catch((error) => {
    slowSwitch.checked = Boolean(room.view?.slow_network);
    notify(error.message);
  });

front.section.classList.add("open");
room.openId = sessionStorage.getItem("open");
watch();
