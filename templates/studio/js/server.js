// Requests. Every address is relative, and so has the token.

const CHANGED_ELSEWHERE = 409;

/**
 * @param {string} route
 * @param {Record<string, string | number>} query
 */
export function address(route, query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return `${route}?${new URLSearchParams(pairs)}`;
}

export class Stopped extends Error {
  message = say("frame.restart");
}

/**
 * @param {string} route
 * @param {RequestInit} [options]
 */
export async function request(route, options) {
  const reply = await fetch(route, options).catch(() => null);
  if (!reply || reply.status === 403) throw new Stopped();
  if (reply.ok) return reply;
  throw new Error(reply.status === CHANGED_ELSEWHERE ? say("frame.overtaken") : (await reply.json()).error);
}

/** @param {string} route */
export async function get(route) {
  return (await request(route)).json();
}

/**
 * @param {string} route
 * @param {object} message Or a file.
 */
export async function post(route, message) {
  const body = message instanceof Blob ? message : JSON.stringify(message);
  return (await request(route, { method: "POST", body })).json();
}

/**
 * Puts it in the project's folder.
 * @param {File} file
 * @returns {Promise<string>} The name for the config.
 */
export async function upload(file) {
  return (await post(address("upload", { name: file.name }), file)).name;
}
