// Saving changes and hearing of others'. Both go through one queue, so that no answer overtakes another.
import { dismissNotice, messageOf, notify } from "./notices.js";
import { Stopped, address, get, post } from "./server.js";
import { redraw, store } from "./store.js";
import { mappingAt } from "./values.js";

const TYPING_MS = 220;
const BUSY_MS = 30;
const IDLE_MS = 400;
const STOPPED_MS = 3000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Counts the changes made elsewhere. One of ours that was meant for the config before them is dropped. */
let era = 0;
let nextLook = 0;
/** @type {{field: string, timer: number, save: () => void} | null} */
let typing = null;

/**
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

/** Asks the server what is new, now and from then on. */
export async function look() {
  let pause = IDLE_MS;
  try {
    await inTurn(hear);
    noteStopped(false);
    const isBusy = store.progress || store.preview.revision !== store.config.revision;
    if (store.file && isBusy) pause = store.progress ? BUSY_MS * 2 : BUSY_MS;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    noteStopped(true);
    pause = STOPPED_MS;
  } finally {
    clearTimeout(nextLook);
    nextLook = setTimeout(look, pause);
  }
}

/** @param {boolean} hasStopped */
function noteStopped(hasStopped) {
  if (store.hasStopped === hasStopped) return;
  store.hasStopped = hasStopped;
  if (hasStopped) notify(new Stopped().message, true);
  else dismissNotice();
  redraw();
}

async function hear() {
  const seen = { revision: store.config.revision, serial: store.preview.serial };
  const news = await get(address("state", seen));
  if (news.config) era++;
  const differs = (/** @type {string} */ key) =>
    JSON.stringify(news[key]) !== JSON.stringify(store[/** @type {keyof store} */ (key)]);
  if (!Object.keys(news).some(differs)) return;
  Object.assign(store, news);
  redraw();
}

/**
 * @param {() => object} message Worked out when its turn comes, from the config as it is then.
 * @param {() => void} [onSaved] Called before the views are drawn.
 * @returns {Promise<boolean>} Whether it was saved.
 */
export function send(message, onSaved, meantFor = era) {
  finishTyping();
  store.unsaved++;
  redraw();
  return inTurn(async () => {
    try {
      if (meantFor !== era) throw new Error(say("frame.overtaken"));
      dismissNotice(); // what it said that Undo would do is no longer true
      store.config = await post("config", { revision: store.config.revision, ...message() });
      onSaved?.();
      return true;
    } catch (error) {
      notify(messageOf(error), true);
      return false;
    } finally {
      store.unsaved--;
      redraw();
      void look();
    }
  });
}

/**
 * @param {() => Edit[]} edits
 * @param {() => void} [onSaved]
 */
export function change(edits, onSaved) {
  return send(() => ({ edits: edits() }), onSaved);
}

/**
 * For a change that a dialog asks about first. A change made elsewhere meanwhile stops it only if that
 * touched what the form shows.
 * @template T
 * @param {Promise<T | undefined>} answer
 * @param {(answer: T) => Edit[]} edits
 * @param {() => void} [onSaved]
 */
export async function changeAfter(answer, edits, onSaved) {
  const { scope } = store;
  const shown = () => JSON.stringify({ ...mappingAt(scope), pages: null });
  const [askedIn, before] = [era, shown()];
  const given = await answer;
  if (given === undefined) return;
  await send(() => ({ edits: edits(given) }), onSaved, shown() === before ? era : askedIn);
}

/**
 * Saved after a pause.
 * @param {string} field
 * @param {() => Edit[]} edits
 */
export function type(field, edits, pause = TYPING_MS) {
  if (typing?.field !== field) finishTyping();
  if (typing) clearTimeout(typing.timer);
  else store.unsaved++;
  const meantFor = era;
  const save = () => void send(() => ({ edits: edits(), typed_in: field }), undefined, meantFor);
  typing = { field, save, timer: setTimeout(finishTyping, pause) };
  redraw();
}

export function finishTyping() {
  if (!typing) return;
  const { timer, save } = typing;
  clearTimeout(timer);
  typing = null;
  store.unsaved--;
  save();
}

/**
 * After all changes so far are saved.
 * @param {string} route
 * @param {object} message
 */
export async function command(route, message) {
  await settled();
  await post(route, message);
  await look();
}

/** @param {() => unknown} isUnsaved While it holds, the browser asks before it leaves the page. */
export function guardLeaving(isUnsaved) {
  addEventListener("beforeunload", (event) => {
    finishTyping();
    if (isUnsaved()) event.preventDefault();
  });
}

guardLeaving(() => store.unsaved);

/** @param {number} project Each has an address of its own, and 0 is the first screen. */
export async function goTo(project) {
  await settled();
  location.assign(`../${project}/`);
}

/** Resolves when all changes so far are saved. */
export function settled() {
  finishTyping();
  return queue;
}
