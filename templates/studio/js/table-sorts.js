// All that differs between the table for a class and the table for questions.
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

/** @type {TableSort} */
export const QUESTIONS = {
  key: "questions",
  title: "Your questions",
  noun: "question",
  stem: "questions",
  invitation: "Paste your questions",
  sources: "They can come from a spreadsheet, Kahoot, Blooket, Quizlet, Anki or Moodle.",
  aside: "With no wrong answers at all, those of other rows are used.",
  roles: { question: "Question", right: "Right answer", wrong: "Wrong answer", option: "Option" },
  start: ["question", "right", "wrong", "wrong"],
  added: "wrong",
  examples: ["What is the capital of France?", "Paris", "Lyon", "Nice"],
  separators: /[\n\t]/,
  displaces: { question: { question: "" }, right: { right: "wrong" } },
  readHeading: "On the arrows",
  showRead: ([right, ...wrong]) => [
    make("b", { class: "right" }, icon("check"), right),
    ...wrong.map((each) => ` · ${each}`),
  ],
};
