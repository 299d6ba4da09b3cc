// This holds all that differs between the table for a class and a table that a kind of puzzle describes.
import { icon, make } from "./dom.js";

/** @type {TableSort} */
export const CLASS = {
  key: "roster",
  title: say("class.title"),
  noun: "pupil",
  stem: "class",
  invitation: say("class.invitation"),
  sources: say("class.sources"),
  aside: say("class.aside"),
  roles: {
    name: say("class.name"),
    "first name": say("class.first_name"),
    surname: say("class.surname"),
    level: say("class.level"),
    id: say("class.id"),
    "text size": say("class.text_size"),
  },
  start: ["name", "level"],
  added: "",
  examples: [say("class.example_name"), say("class.example_level")],
  separators: /[\n\t,;]/,
  displaces: {
    name: { name: "", "first name": "", surname: "" },
    "first name": { name: "", "first name": "" },
    surname: { name: "first name" },
    level: { level: "" },
    id: { id: "" },
    "text size": { "text size": "" },
  },
  readHeading: say("class.read"),
  showRead([name, called]) {
    const at = name.indexOf(called);
    const bold = make("b", { title: say("class.greeted", { name: called }) }, called);
    return at < 0 ? [name] : [name.slice(0, at), bold, name.slice(at + called.length)];
  },
};

/**
 * Returns the sort of table that a kind's key names. What is read from a row is its right item, then others.
 * @param {Field} field
 * @returns {TableSort}
 */
export function sortOfField(field) {
  return {
    .../** @type {TableDescription} */ (field.table),
    key: field.key,
    separators: /[\n\t]/,
    showRead: ([right, ...wrong]) => [
      make("b", { class: "right" }, icon("check"), right),
      ...wrong.map((each) => ` · ${each}`),
    ],
  };
}
