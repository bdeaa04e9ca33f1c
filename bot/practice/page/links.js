// Links to messages and channels are followed inside the page; any other opens in a new tab.

import { element } from "./element.js";
import { jumpTo, openChat } from "./room.js";

export function linkedIds(url) {
  return url.match(/^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(?<channelId>\d+)\/?(?<messageId>\d+)?$/)?.groups;
}

export function jumpLink({ channelId, messageId }, ...children) {
  const onclick = (event) => {
    event.preventDefault();
    if (messageId) jumpTo(messageId);
    else openChat(channelId);
  };
  return element("a", { href: `#${messageId ?? channelId}`, onclick }, ...children);
}

export function link(url, ...children) {
  const ids = linkedIds(url);
  if (ids) return jumpLink(ids, ...children);
  if (!/^https?:\/\//.test(url)) return element("span", {}, ...children);
  return element("a", { href: url, target: "_blank", rel: "noreferrer" }, ...children);
}
