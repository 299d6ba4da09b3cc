// The box that a list is pasted or dropped into, and the pupils found in it. They are kept here and
// nowhere else.
"use strict";

/** A longer list is no class, and its table would be slow to show. */
const MOST_ROWS = 500;
const MOST_FILE_BYTES = 1e6;
const MOST_QUOTED = 4;

class Roll {
  /**
   * @param {ListWords} words
   * @param {() => void} changed
   */
  constructor(words, changed) {
    this.words = words;
    this.changed = changed;
    this.box = element("#names", HTMLTextAreaElement);
    this.table = new ListTable(() => this.count());
    /** @type {Pupil[]} */
    this.pupils = [];
    /** @type {string[]} The teacher is asked to check these things, until they confirm the table. */
    this.doubts = [];
    this.isOpen = true;
    this.isTooLong = false;
    this.opening = "";
    this.listen();
    this.show();
  }

  listen() {
    this.box.addEventListener("input", (event) =>
      this.read(event instanceof InputEvent && /^insertFrom/.test(event.inputType)),
    );
    onClick("#confirm", () => {
      [this.isOpen, this.doubts] = [!this.isOpen, []];
      this.show();
    });
    const picker = element("#list-file", HTMLInputElement);
    picker.addEventListener("change", () => {
      if (picker.files?.length) this.open(picker.files[0]);
      picker.value = "";
    });
    // Anywhere on the page, since a file that missed the box would replace the page and its list.
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files") || this.box.closest("[hidden]")) return;
        event.preventDefault();
        if (type === "drop") this.open(event.dataTransfer.files[0]);
      });
    }
  }

  /**
   * A file that cannot be read leaves the list as it was.
   * @param {File} file
   */
  async open(file) {
    const unicode = await textOf(file, "utf-8");
    const isText = unicode && !/\0|^%PDF|^\{\\rtf|^\s*<[!?a-z]/i.test(unicode);
    if (!isText || file.size > MOST_FILE_BYTES) {
      return setText(
        "#file-problem",
        say(isText ? "class.too_large" : "class.not_text", { file: file.name }),
      );
    }
    // Excel's plain "CSV" is in the Western code page wherever the site's languages are spoken.
    const isOlder = unicode.includes("\ufffd");
    this.box.value = isOlder ? await textOf(file, "windows-1252") : unicode;
    this.read(true, isOlder ? [say("class.check_accents")] : []);
  }

  /**
   * @param {boolean} isPasted
   * @param {string[]} doubts
   */
  read(isPasted, doubts = []) {
    // A new list is read afresh, but not the same one with a name added or put right.
    const [opening] = this.box.value.trim().split("\n", 1);
    if (!opening || (isPasted && opening !== this.opening)) this.table.forgetCorrections();
    const reading = readClassList(this.box.value, this.words);
    this.isTooLong = reading.rows.length > MOST_ROWS;
    this.table.fill(this.isTooLong ? { roles: [], rows: [] } : reading);
    Object.assign(this, {
      opening,
      isOpen: true,
      doubts: [...reading.doubts, ...doubts],
    });
    setText("#file-problem", "");
    this.count();
    if (isPasted) this.table.scrollToNames();
  }

  count() {
    const { rows, roles } = this.table;
    const pupils = rows.map(({ cells, isPupil }) => (isPupil ? pupilsIn(cells, roles, this.words) : []));
    this.pupils = pupils.flat();
    this.table.showPupils(pupils);
    this.show();
    this.changed();
  }

  show() {
    const { pupils, isOpen } = this;
    const { rows } = this.table;
    const count = pupils.length;
    setText("#pupil-count", count ? say("class.count", { count }) : say("class.nobody"));
    const button = withAttributes(element("#confirm", HTMLElement), { "aria-expanded": String(isOpen) });
    button.textContent = say(isOpen ? "class.confirm" : "class.edit");
    button.hidden = !rows.length;
    element("#list", HTMLElement).hidden = !isOpen || !rows.length;
    const items = pupils.map(({ name }) => withAttributes(withText("li", name), { dir: "auto" }));
    element("#found", HTMLElement).replaceChildren(...items);
    element("#found", HTMLElement).hidden = isOpen;
    element("#doubts", HTMLElement).replaceChildren(...this.remarks().map((remark) => withText("p", remark)));
  }

  /** These tell of what the table may have scrolled out of sight. */
  remarks() {
    const keys = this.pupils.map(({ name }) => nameKey(name));
    const repeated = this.pupils.filter((_, at) => keys.indexOf(keys[at]) < at).map(({ name }) => name);
    const leftOut = this.table.rows.filter(({ isPupil, isHeader }) => !isPupil && !isHeader && this.isOpen);
    const rows = quotedFew(leftOut.map(({ cells }) => cells.filter(Boolean).join(" ")));
    return [
      ...this.doubts,
      this.table.hasNameless ? say("class.check_nameless") : "",
      rows && say("class.left_out", { rows }),
      repeated.length ? say("class.namesakes", { names: quotedFew(repeated) }) : "",
    ].filter(Boolean);
  }
}

/** @param {string[]} texts */
function quotedFew(texts) {
  const short = [...new Set(texts)].map((text) => text.replace(/^(.{30}).{2,}/u, "$1…"));
  return [...short.slice(0, MOST_QUOTED), ...(short.length > MOST_QUOTED ? ["…"] : [])].join(" · ");
}

/**
 * A byte order mark outranks the encoding. What cannot be read, such as a folder, has no text.
 * @param {File} file
 * @param {string} encoding
 * @returns {Promise<string>}
 */
function textOf(file, encoding) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file.slice(0, MOST_FILE_BYTES), encoding);
  });
}
