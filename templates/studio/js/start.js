// The first screen: the request for a new book, the other starting points, and the books that are already here.
import { button, element, icon, make, sentence, setText } from "./dom.js";
import { notify } from "./notices.js";
import { requestForm } from "./request.js";
import { get, post } from "./server.js";
import { goTo } from "./sync.js";

const KEPT = "request";
const usesLetter = /^en$|-(US|CA|MX|CL|CO|CR|GT|PA|PH|PR|VE|419)\b/i.test(navigator.language);
const { form, mazes, answer, agree } = requestForm("#request");
const group = (/** @type {string} */ name) => element(`#request .segments:has([name=${name}])`);

let isChoosing = false;
let lacksTopic = false;
/** Until it is, the ink is the usual one for the solvers. */
let isInkChosen = false;

/** The answers as mazebook/app/topics/request.py reads them. */
function asRequest() {
  const [isAdults, use] = [answer("solvers") === "adults", answer("use")];
  const request = {
    kind: use === "pack" ? "pack" : isAdults ? "book" : "children",
    ages: isAdults ? "adult" : `${answer("youngest")}-${answer("oldest")}`,
    print: use === "printed" ? answer("print") : "",
    paper: use === "home" ? answer("paper") : usesLetter ? "letter" : "",
    ...Object.fromEntries(
      ["topic", "mazes", "ink", "title", "author"].map((name) => [name, answer(name).trim()]),
    ),
  };
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value));
}

function showQuestions() {
  const isAdults = answer("solvers") === "adults";
  lacksTopic &&= !isAdults && !answer("topic");
  setText(
    element("#lead"),
    say(lacksTopic ? "start.no_topic" : isAdults ? "start.lead_adults" : "start.lead"),
  );
  element("#lead").classList.toggle("error", lacksTopic);
  group("paper").hidden = answer("use") !== "home";
  group("print").hidden = answer("use") !== "printed";
}

/** Too few mazes for the printer cannot be chosen. */
async function askLeast() {
  const withoutCount = () => ({ ...asRequest(), mazes: undefined, title: undefined, author: undefined });
  const request = withoutCount();
  /** @type {number} */
  const least = await post("least", { request });
  if (JSON.stringify(request) !== JSON.stringify(withoutCount())) return;
  mazes.min = String(least);
  if (mazes.valueAsNumber < least) mazes.value = mazes.min;
  agree();
  const printer = element("#request label:has([name=print]:checked)").textContent ?? "";
  setText(
    element("#book-mazes-note"),
    answer("use") === "printed" ? say("start.least", { printer, count: least }) : "",
  );
}

/** @param {Record<string, string>} problems By the names of the request's values. */
function showProblems(problems) {
  for (const each of form.querySelectorAll(".remarks")) each.remove();
  for (const [key, message] of Object.entries(problems)) {
    const question = form.querySelector(`[data-asks~="${CSS.escape(key)}"]`);
    if (!question) notify(message, true);
    question?.append(
      make(
        "ul",
        { class: "remarks" },
        make("li", { class: "error" }, make("span", { role: "alert" }, sentence(message))),
      ),
    );
    question?.querySelector("input")?.focus();
  }
}

/** @param {object} choice A second click would make a second project. */
async function choose(choice) {
  if (isChoosing) return;
  isChoosing = true;
  try {
    /** @type {{project?: number, problems?: Record<string, string>}} */
    const { project, problems = {} } = await post("choose", choice);
    showProblems(problems);
    if (project) await goTo(project);
  } finally {
    isChoosing = false;
  }
}

async function makeBook() {
  lacksTopic = true;
  showQuestions();
  if (lacksTopic) return element("#request [name=topic]").focus();
  const showBusy = (/** @type {boolean} */ isBusy) => {
    element("#make").ariaBusy = String(isBusy);
    setText(element("#make span"), say(isBusy ? "start.making" : "start.make"));
  };
  showBusy(true);
  await choose({ request: asRequest() }).finally(() => showBusy(false));
}

/** The answers outlast a change of language, and a look at the book that they gave. */
function restoreAnswers() {
  element("#request [value=letter]", HTMLInputElement).checked ||= usesLetter;
  const kept = new URLSearchParams(sessionStorage.getItem(KEPT) ?? "");
  for (const each of form.elements) {
    if (!(each instanceof HTMLInputElement || each instanceof HTMLSelectElement) || !kept.has(each.name))
      continue;
    if (each instanceof HTMLInputElement && ["checkbox", "radio"].includes(each.type))
      each.checked = kept.getAll(each.name).includes(each.value);
    else each.value = kept.get(each.name) ?? "";
  }
  addEventListener("pagehide", () => {
    const answers = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    sessionStorage.setItem(KEPT, String(new URLSearchParams(answers)));
  });
}

export async function showStart() {
  restoreAnswers();
  agree();
  showQuestions();
  /** @type {{earlier: {name: string, title: string}[], home: string}} */
  const { earlier, home } = await get("beginnings");
  const books = earlier.map(({ name, title }) => {
    const label = make("span", { class: "label" }, title, make("small", {}, name));
    return button("", () => choose({ earlier: name }), icon("book"), label);
  });
  element("#earlier ul").replaceChildren(...books.map((book) => make("li", {}, book)));
  element("#earlier").hidden = !earlier.length;
  element("#home").textContent = say("start.folder", { folder: home });
  await askLeast();
}

form.addEventListener("input", ({ target }) => {
  const name = target instanceof HTMLInputElement ? target.name : "";
  showProblems({});
  isInkChosen ||= name === "ink";
  const ink = answer("solvers") === "adults" ? "black" : "color";
  if (name === "solvers" && !isInkChosen) element(`#request [value=${ink}]`, HTMLInputElement).checked = true;
  showQuestions();
});
form.addEventListener("change", ({ target }) => target === mazes || askLeast());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void makeBook();
});
for (const each of document.querySelectorAll("button.starter")) {
  each.addEventListener("click", () => choose({ starter: each.getAttribute("value") }));
}
