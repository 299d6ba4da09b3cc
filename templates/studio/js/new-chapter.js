// The dialog that adds a chapter on a topic to the end of the book.
import { element, onClick } from "./dom.js";
import { notify } from "./notices.js";
import { requestForm } from "./request.js";
import { post } from "./server.js";
import { select } from "./store.js";
import { change, settled } from "./sync.js";
import { entries, textOf } from "./values.js";

const dialog = element("#chapter", HTMLDialogElement);
const { form, mazes, answer } = requestForm("#chapter .body");

async function addChapter() {
  const ages = answer("solvers") === "children" ? [+answer("youngest"), +answer("oldest")] : null;
  await settled();
  /** @type {Mapping[]} */
  const added = await post("chapter", { topic: answer("topic"), mazes: mazes.valueAsNumber, ages });
  if (!dialog.open) return;
  dialog.close();
  await change(
    () => [{ do: "insert_all", path: ["pages", entries().length], value: added }],
    () => {
      select(["pages", entries().length - added.length]);
      notify(say("chapter.added", { title: textOf(added[0].chapter), count: added.length }));
    },
  );
}

onClick("#add-chapter", () => {
  dialog.showModal();
  element("#chapter [name=topic]:checked").focus();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  void addChapter().finally(() => (form.ariaBusy = "false"));
});
