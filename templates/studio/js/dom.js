// Finding and making elements. No string becomes markup, so a user's text stays text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof (kind ?? HTMLElement)) return /** @type {T} */ (found);
  throw new Error(`the page has no ${selector}`);
}

/**
 * An attribute that is false is left out, and one that is a function listens for its event.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => unknown)>} attributes
 * @param {(Node | string | false)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children.filter((child) => child !== false));
  return made;
}

/** @param {string} name One of the symbols in index.html. */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

/**
 * @param {string} kind Its class.
 * @param {() => unknown} click
 * @param {(Node | string | false)[]} children
 */
export function button(kind, click, ...children) {
  return make("button", { type: "button", class: kind, click }, ...children);
}

/**
 * A button that shows only an icon.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} click
 */
export function tool(name, label, click) {
  const made = button("tool", click, icon(name));
  made.ariaLabel = made.title = label;
  return made;
}

/**
 * Unlike a disabled button, it keeps the focus.
 * @param {string} selector
 * @param {boolean} isUsable
 */
export function allow(selector, isUsable) {
  element(selector).setAttribute("aria-disabled", String(!isUsable));
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  const target = element(selector);
  target.addEventListener("click", () => target.getAttribute("aria-disabled") === "true" || action());
}

/**
 * Text that is set again would be read out again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Makes the children again only if what they show has changed, and keeps the focus at its place among them.
 * @param {HTMLElement} parent
 * @param {unknown} shown
 * @param {() => (Node | string)[]} children
 */
export function fill(parent, shown, children) {
  const mark = JSON.stringify(shown);
  if (marks.get(parent) === mark) return;
  marks.set(parent, mark);
  const stops = () => [...parent.querySelectorAll("button, a, input")];
  const focused = stops().findIndex((each) => each === document.activeElement);
  parent.replaceChildren(...children());
  const heir = focused < 0 ? null : (stops()[focused] ?? stops().at(-1));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const marks = new WeakMap();

/**
 * One stop for Tab, and the arrow keys within.
 * @param {HTMLElement} group
 * @param {string} members A selector.
 */
export function withArrows(group, members = "button") {
  group.addEventListener("keydown", (event) => {
    const all = /** @type {HTMLElement[]} */ ([...group.querySelectorAll(members)]);
    const at = all.findIndex((each) => each === event.target);
    if (at < 0 || event.altKey) return;
    const top = (/** @type {HTMLElement} */ each) => Math.round(each.getBoundingClientRect().top);
    const row = all.filter((each) => top(each) === top(all[0])).length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row };
    const jumps = { ...steps, Home: -at, End: all.length - 1 - at };
    const next = all[at + jumps[/** @type {keyof jumps} */ (event.key)]];
    if (!next) return;
    event.preventDefault();
    [all[at].tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  });
  return group;
}

/** @param {string[]} labels Gives them in quotes, as a notice names fields. */
export function quotedList(labels) {
  return labels.map((it) => say("frame.quoted", { it })).join(", ");
}

/** @param {string} message Ours begin in lower case, to follow a file and a line. */
export function sentence(message) {
  return /^[a-z]+[ ,;]/.test(message) ? message[0].toUpperCase() + message.slice(1) : message;
}

/**
 * @param {HTMLProgressElement} bar
 * @param {Progress} progress
 */
export function showProgress(bar, [, done, total]) {
  if (done && total) bar.value = done / total;
  else bar.removeAttribute("value");
}
