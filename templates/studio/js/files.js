// Files from the user's computer: chosen in its own dialog, or dropped.
import { element } from "./dom.js";
import { setup } from "./store.js";

/**
 * @param {string[]} sorts
 * @param {(file: File) => unknown} take
 */
export function chooseFile(sorts, take) {
  const chooser = element("#file-chooser", HTMLInputElement);
  chooser.accept = sorts.flatMap((sort) => setup.endings[sort] ?? []).join(",");
  chooser.value = "";
  chooser.onchange = () => chooser.files?.length && take(chooser.files[0]);
  chooser.click();
}

/**
 * The innermost target takes the drop.
 * @template {HTMLElement} T
 * @param {T} target
 * @param {(files: File[], under: Element) => unknown} take
 * @param {string} [parts] A selector for the parts of the target that light up in its place.
 */
export function onDrop(target, take, parts = "") {
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    target.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.querySelector(".dropping")?.classList.remove("dropping");
      const under = event.target instanceof Element ? event.target : target;
      ((parts && under.closest(parts)) || target).classList.toggle("dropping", name === "dragover");
      if (name === "drop" && event.dataTransfer.files.length) take([...event.dataTransfer.files], under);
    });
  }
  return target;
}
