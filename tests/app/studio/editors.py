"""Driving the editor in Chromium, at the size of a small laptop."""

from base64 import b64encode

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
LAPTOP = {"width": 1280, "height": 720}
DROP = """(target, [name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(event);
}"""


def saved(page, client):
    expect(page.locator("#saved")).to_have_text("Saved in book.yaml")
    return client.text


def sheet(page, number):
    return page.frame_locator(f"[data-file='book.pdf'][data-page='{number}'] iframe:only-child")


def field(page, key):
    return page.locator(f"[data-key='{key}']")


def drop(target, name, data):
    target.evaluate(DROP, [name, b64encode(data).decode()])


def paste(page, text):
    page.evaluate(PASTE, text)


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}", exact=True)


def choose(page, name):
    page.locator("#picker").get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#picker")).to_be_hidden()
