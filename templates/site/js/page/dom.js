// Finding and making elements. Nothing on the site turns a string into markup, so text always stays text.
"use strict";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T}
 */
function element(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page's template has no ${kind.name} that matches ${selector}`);
}

/**
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} within
 */
function setText(selector, text, within = document) {
  element(selector, Element, within).textContent = text;
}

/**
 * @param {string} selector
 * @param {() => void} action
 * @param {ParentNode} within
 */
function onClick(selector, action, within = document) {
  element(selector, Element, within).addEventListener("click", action);
}

/**
 * @template {Element} T
 * @param {T} target
 * @param {Record<string, string | number>} attributes
 */
function withAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
  return target;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svgElement(tag, attributes, ...children) {
  const made = withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {string} text
 */
function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {string} template A selector. */
function copyOf(template) {
  return document.importNode(element("*", HTMLElement, element(template, HTMLTemplateElement).content), true);
}

/** What the build gave this page. */
function pageData() {
  return JSON.parse(element("#page-data", HTMLScriptElement).text);
}

/** @param {string} name A custom property of the style sheet, which follows light and dark. */
function themeColor(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/**
 * The canvas's context, with one canvas pixel for each of the screen's. It is cleared.
 * @param {HTMLCanvasElement} canvas
 */
function sharpContext(
  canvas,
  width = canvas.clientWidth * devicePixelRatio,
  height = canvas.clientHeight * devicePixelRatio,
) {
  canvas.width = Math.round(width);
  canvas.height = Math.round(height);
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
