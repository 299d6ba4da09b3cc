// What is wrong, in a list above the pages. Each line leads to its field or its page.
import { button, element, fill, make, setText, sentence } from "./dom.js";
import { goToField, placeOf, sectionsOf } from "./form.js";
import { goToPage } from "./pages.js";
import { addView, errors, setup, store } from "./store.js";
import { showText } from "./text.js";
import { entryIndex } from "./values.js";

/**
 * @param {string} severity
 * @param {string} place
 * @param {string} message
 * @param {() => unknown} go
 */
function line(severity, place, message, go) {
  return make("li", { class: severity }, button("", go, make("b", {}, place), " ", sentence(message)));
}

/** @param {Remark} remark */
function remarkLine({ severity, path, message }) {
  if (store.config.text === null) return line(severity, say("findings.file"), message, () => {});
  if (!store.config.data) return line(severity, say("findings.text"), message, showText);
  const [scope, key] = placeOf(path);
  const index = entryIndex(scope);
  const field = sectionsOf(scope)
    .flatMap((section) => section.fields)
    .find((each) => each.key === key);
  const whole =
    index !== null
      ? say("outline.entry", { number: index + 1 })
      : scope.length
        ? say("outline.defaults")
        : say("outline.book");
  return line(severity, field ? `${whole}, ${inSentence(field.label)}` : whole, message, () =>
    goToField(path),
  );
}

/** @param {Finding} finding */
export function findingLine({ severity, message, printed = "", path, file = "book.pdf", page }) {
  const remark = store.preview.remarks.find((each) => each.printed === printed);
  if (remark) return remarkLine(remark);
  if (path) return remarkLine({ severity, message, printed, path });
  const inOwnTab = () => open(`${setup.output}${file}#page=${page ?? 1}`, "_blank", "noopener");
  const place = page ? say("findings.page", { file, number: page }) : file;
  return line(severity, place, message, () => goToPage(file, page ?? 1) || inOwnTab());
}

addView(() => {
  const found = errors();
  element("#errors").hidden = !found.length;
  const until = store.preview.book && store.preview.isOutdated ? ` ${say("findings.from_before")}` : "";
  setText(element("#errors-title"), say("findings.to_mend", { count: found.length }) + until);
  fill(element("#errors ul"), [found, !store.config.data, !store.config.text], () => found.map(remarkLine));
});
