// One message on the page, brought up to date part by part.

import { showControls } from "./controls.js";
import { element } from "./element.js";
import { face } from "./face.js";
import { jumpLink } from "./links.js";
import { markdown } from "./markdown.js";
import { act, nameOf, notify, room } from "./room.js";

export class MessageNode {
  #text = element("div", { className: "text" });
  #pictures = element("div", { className: "pictures" });
  #thread = element("div", { className: "thread" });
  #downloads = element("div", { className: "downloads" });
  #controls = element("div", { className: "controls" });
  #board = element("div", { className: "board" }, this.#pictures, this.#controls);
  #windowSize = "";
  #content = null;
  #pictureIds = "";
  #downloadIds = "";

  constructor(message) {
    const parts = [heading(message), this.#text, this.#downloads, this.#board, this.#thread];
    this.node = element("article", { id: message.id, tabIndex: -1 }, parts);
    this.node.classList.toggle("private", Boolean(message.only_for));
  }

  show(message) {
    this.node.classList.toggle("pinged", message.pinged_ids.includes(room.view.me.id));
    this.#holdHeight(message);
    const content = message.thinking ? "-# Sevens Club is thinking…" : message.content;
    if (content !== this.#content) this.#text.replaceChildren(...markdown(content));
    this.#content = content;
    this.#showPictures(message.pictures);
    this.#showDownloads(message.downloads);
    showControls(this.#controls, message);
    this.#showThread(room.view.threads.find((thread) => thread.id === message.id));
  }

  #showThread(thread) {
    const caption = thread ? `Thread: ${thread.name}` : "";
    if (caption === this.#thread.textContent) return;
    this.#thread.replaceChildren(...(thread ? [jumpLink({ channelId: thread.id }, caption)] : []));
  }

  // A chat rests on its foot, so a picture stays still only if it and its buttons never give room back.
  #holdHeight(message) {
    const windowSize = `${innerWidth}×${innerHeight}`;
    const holding = message.pictures.length > 0 && windowSize === this.#windowSize;
    this.#board.style.setProperty("--held", `${holding ? this.#board.getBoundingClientRect().height : 0}px`);
    this.#windowSize = windowSize;
  }

  #showDownloads(files) {
    const ids = files.map((file) => file.id).join();
    if (ids === this.#downloadIds) return;
    this.#downloadIds = ids;
    const links = files.map(({ id, filename, size }) =>
      element("a", { href: `/files/${id}`, download: filename }, `Download ${filename} (${Math.ceil(size / 1000)} kB)`),
    );
    this.#downloads.replaceChildren(...links);
  }

  async #showPictures(pictures) {
    const ids = pictures.map((picture) => picture.id).join();
    if (ids === this.#pictureIds) return;
    this.#pictureIds = ids;
    const replacing = this.#pictures.childElementCount > 0 && pictures.length > 0;
    const images = pictures.map(({ id, description, filename, width, height }) => {
      const loading = replacing ? "eager" : "lazy";
      const image = element("img", { loading, src: `/files/${id}`, alt: description ?? filename, width, height });
      image.style.setProperty("--aspect", width / height);
      return image;
    });
    if (replacing) {
      // The old picture stays until the new one can be painted. One that fails was itself replaced.
      const loads = await Promise.allSettled(images.map((image) => image.decode()));
      if (ids !== this.#pictureIds || loads.some((load) => load.status === "rejected")) return;
    }
    this.#pictures.replaceChildren(...images);
  }
}

function heading(message) {
  const fromBot = message.author_id === room.view.bot_id;
  const notes = message.only_for ? ["Only you can see this"] : [];
  const { command, person_id: askerId } = message.origin ?? {};
  if (command && !message.only_for) notes.push(element("bdi", {}, nameOf(askerId)), ` used /${command}`);
  if (message.silent) notes.push(notes.length ? " · silent" : "silent");
  const verb = message.only_for ? "Dismiss message" : "Delete message";
  const onclick = () => act({ do: "delete", message_id: message.id }).catch((error) => notify(error.message));
  return element(
    "div",
    { className: "heading" },
    face(message.author_id),
    element("bdi", { className: fromBot ? "author bot" : "author" }, nameOf(message.author_id)),
    element("span", { className: "note" }, notes),
    message.deletable && element("button", { className: "delete", ariaLabel: verb, title: verb, onclick }, "×"),
  );
}
