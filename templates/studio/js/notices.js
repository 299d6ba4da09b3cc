// Short messages that pass.
import { element, make, sentence, tool } from "./dom.js";

const READING_MS = 7000;
const notices = element("#notices");

/**
 * An error stays until it is dismissed or another notice comes.
 * @param {string} message
 */
export function notify(message, isError = false) {
  const dismiss = () => void notice.remove();
  const text = make("span", {}, sentence(message));
  /** @type {HTMLElement} */
  const notice = make(
    "p",
    { class: isError ? "error" : "" },
    text,
    tool("close", say("frame.dismiss"), dismiss),
  );
  // Nothing outside an open dialog can be seen clearly or reached.
  (document.querySelector("dialog[open]") ?? document.body).append(notices);
  notices.replaceChildren(notice);
  if (!isError) setTimeout(dismiss, READING_MS);
}

export function dismissNotice() {
  notices.replaceChildren();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  notify(messageOf(event.reason), true);
});
