// The questions that the first screen and the dialog for a chapter share: topics, ages and how many.
import { element } from "./dom.js";

/**
 * The youngest age never passes the oldest, and the slider and its number follow each other.
 * @param {string} selector Of the form.
 */
export function requestForm(selector) {
  const form = element(selector, HTMLFormElement);
  const [youngest, oldest] = form.querySelectorAll("select");
  const slider = element(`${selector} [type=range]`, HTMLInputElement);
  const mazes = element(`${selector} [name=mazes]`, HTMLInputElement);
  const answer = (/** @type {string} */ name) => new FormData(form).getAll(name).join(",");

  /** @param {EventTarget | null} changed */
  function agree(changed = null) {
    if (youngest.selectedIndex > oldest.selectedIndex) {
      if (changed === oldest) youngest.value = oldest.value;
      else oldest.value = youngest.value;
    }
    if (changed === slider) mazes.value = String(Math.max(slider.valueAsNumber, Number(mazes.min)));
    slider.value = mazes.value;
    element(`${selector} .ages`).style.visibility = answer("solvers") === "children" ? "" : "hidden";
  }

  form.addEventListener("input", ({ target }) => agree(target));
  agree();
  return { form, mazes, answer, agree };
}
