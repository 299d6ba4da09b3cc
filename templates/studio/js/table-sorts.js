// This holds all that differs between the table for a class and a table that a kind of puzzle describes.
import { icon, make } from "./dom.js";

/** @type {TableSort} */
export const CLASS = {
  key: "roster",
  title: "Your class",
  noun: "pupil",
  stem: "class",
  invitation: "Paste your class list",
  sources: "It can come from a spreadsheet, a register or a mail.",
  aside: "The names stay on this computer.",
  roles: { name: "Name", "first name": "First name", surname: "Surname", level: "Level", id: "ID" },
  start: ["name", "level"],
  added: "",
  examples: ["Amelia Smith", "Red"],
  separators: /[\n\t,;]/,
  displaces: {
    name: { name: "", "first name": "", surname: "" },
    "first name": { name: "", "first name": "" },
    surname: { name: "first name" },
    level: { level: "" },
    id: { id: "" },
  },
  readHeading: "On the sheet",
  showRead([name, called]) {
    const at = name.indexOf(called);
    const bold = make("b", { title: `Greeted as ${called}` }, called);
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
