// Writing a page's story in the picker, for those who have no Markdown file.
import { button, make } from "./dom.js";
import { notify } from "./notices.js";
import { address, get, upload } from "./server.js";
import { addView, store } from "./store.js";
import { guardLeaving } from "./sync.js";

const NAMING_WORDS = 4;

/**
 * The stories that were typed and are not in the book yet, by the file that each began from.
 * `name` is the file in which this very text is kept.
 * @type {Map<string, {text: string, name?: string}>}
 */
const drafts = new Map();

/** @param {{text: string, name?: string}} draft */
async function keep(draft) {
  const words = draft.text.match(/[\p{L}\p{N}]+/gu) ?? ["story"];
  const name = await upload(new File([draft.text], `${words.slice(0, NAMING_WORDS).join("-")}.md`));
  return (draft.name = name);
}

/** A story that is left without being used becomes a file too, so that closing the tab cannot lose it. */
export async function keepDrafts() {
  for (const draft of [...drafts.values()].filter((each) => !each.name)) {
    notify(say("story.kept", { file: await keep(draft) }));
  }
}

/**
 * A story that is changed becomes a new file, so that Undo can bring back the old one.
 * @param {string} current The file to start from, if there is one.
 * @param {(name: string) => void} choose
 */
export function storySection(current, choose) {
  const box = make("textarea", { id: "story", rows: 9, placeholder: say("story.example"), required: true });
  const discard = button("link", () => box.form?.reset(), say("story.discard"));
  /** @param {string} text */
  function noteDraft(text) {
    discard.hidden = text === box.defaultValue || !text.trim();
    if (discard.hidden) drafts.delete(current);
    else drafts.set(current, { text });
  }
  const draft = drafts.get(current);
  discard.hidden = !draft;
  if (draft) box.value = draft.text;
  if (current) void get(address("story", { name: current })).then((text) => (box.defaultValue = text));
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    choose(await keep(drafts.get(current) ?? { text: box.value }));
  };
  const label = make("label", { for: box.id }, say(current ? "story.change" : "story.write"));
  const use = make("button", { class: "button small primary" }, say("story.use"));
  const events = { submit, input: () => noteDraft(box.value), reset: () => noteDraft("") };
  return make("form", { class: "story", ...events }, label, box, make("div", { class: "bar" }, use, discard));
}

addView(() => {
  for (const [source, { name }] of drafts) {
    if (name && JSON.stringify(store.config.data).includes(JSON.stringify(name))) drafts.delete(source);
  }
});
guardLeaving(() => [...drafts.values()].some((each) => !each.name));
