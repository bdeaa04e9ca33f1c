// Links to messages are followed inside the page; any other opens in a new tab.

import { element } from "./element.js";
import { jumpTo } from "./room.js";

export function linkedMessage(url) {
  return url.match(/^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/\d+\/(\d+)$/)?.[1];
}

export function link(url, ...children) {
  const messageId = linkedMessage(url);
  if (messageId) {
    const onclick = (event) => {
      event.preventDefault();
      jumpTo(messageId);
    };
    return element("a", { href: `#${messageId}`, onclick }, ...children);
  }
  if (!/^https?:\/\//.test(url)) return element("span", {}, ...children);
  return element("a", { href: url, target: "_blank", rel: "noreferrer" }, ...children);
}
