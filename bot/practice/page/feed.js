// The messages of one chat. It follows the newest unless the reader has scrolled away.

import { arrange } from "./element.js";
import { MessageNode } from "./message.js";

const NEAR_THE_END_PX = 40;

export class Feed {
  #scroller;
  #list;
  #messages = new Map();
  #following = true;
  #lastTop = 0;

  constructor(scroller) {
    this.#scroller = scroller;
    this.#list = scroller.querySelector(".messages");
    scroller.addEventListener("scroll", () => this.#noteScroll());
    const resized = new ResizeObserver(() => this.#follow());
    resized.observe(scroller);
    resized.observe(this.#list);
  }

  clear() {
    this.#messages.clear();
    this.#list.replaceChildren();
    this.#following = true;
  }

  show(messages) {
    const focused = this.#list.contains(document.activeElement) ? document.activeElement : null;
    const home = focused?.closest("article");
    const old = this.#messages;
    this.#messages = new Map(messages.map((each) => [each.id, old.get(each.id) ?? new MessageNode(each)]));
    arrange(this.#list, [...this.#messages.values()].map((message) => message.node));
    for (const message of messages) this.#messages.get(message.id).show(message);
    if (focused && !focused.isConnected) {
      const heir = home.isConnected ? home : this.#list.lastElementChild ?? this.#scroller;
      heir.focus({ preventScroll: true });
    }
    this.#follow();
  }

  reveal(messageId, { quietly }) {
    const { node } = this.#messages.get(messageId);
    // What does not fit is read from its top, unless it is played from the picture and buttons at its foot.
    const fromTop = node.offsetHeight > this.#scroller.clientHeight && !node.querySelector(".pictures img");
    this.#following = node === this.#list.lastElementChild && !fromTop;
    if (this.#following) this.#follow();
    else node.scrollIntoView({ block: fromTop ? "start" : "end" });
    if (quietly) return;
    node.focus({ preventScroll: true });
    node.animate({ background: ["#ffcc4840", "transparent"] }, 1200);
  }

  toEnd() {
    this.#following = true;
    this.#follow();
  }

  // Only moving up lets go of the end: a message that grows also leaves the end out of sight for a moment.
  #noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) this.#following = true;
    else if (scrollTop < this.#lastTop) this.#following = false;
    this.#lastTop = scrollTop;
  }

  #follow() {
    if (!this.#following) return;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#lastTop = this.#scroller.scrollTop;
  }
}
