"""What is added to each page as it is served: the errors, and a script that reloads it."""

from html import escape

from mazebook.app.serve.served_files import Stock

VERSION_PATH = "/.mazebook/version"
POLL_MS = 100

# Polled, because an event stream for each tab would use up a browser's six connections to a host.
_SCRIPT = """<script>
(async () => {
  for (;;) {
    await new Promise(resume => setTimeout(resume, %d));
    const now = await fetch("%s").then(reply => reply.json()).catch(() => null);
    const shown = %s;
    if (!now || now.version === shown.version) continue;
    // With or without a site, the preview begins at another page, and this one may be gone.
    return shown.home && now.home !== shown.home ? location.replace("/") : location.reload();
  }
})();
</script>"""

_ERRORS = """<style>
#mazebook-errors {
  all: initial; position: fixed; z-index: 2147483647; inset: 16px 16px auto; box-sizing: border-box;
  max-width: 900px; max-height: calc(100vh - 32px); margin: auto; padding: 20px 24px; overflow: auto;
  border-top: 6px solid #e5484d; border-radius: 8px; box-shadow: 0 0 0 100vmax #0008;
  background: #1c1917; color: #fafaf9; font: 16px/1.5 system-ui, sans-serif;
}
#mazebook-errors * { all: revert; }
#mazebook-errors button { float: right; }
#mazebook-errors pre { font: 14px/1.6 monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
@media print { #mazebook-errors { display: none; } }
</style>
<div id="mazebook-errors" role="alert" lang="en">
<button type="button" onclick="this.parentNode.remove()">Hide</button>
<strong>The book cannot be built</strong>
<pre>%s</pre>
This page reloads when you save a change.
</div>"""


def notice(text: str) -> bytes:
    """A page for when there is none."""
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>mazebook</title>'
        f'<link rel="icon" href="data:,"><body style="font:16px system-ui,sans-serif">{text}</body></html>'
    ).encode()


def overlaid(page: bytes, stock: Stock) -> bytes:
    added = _ERRORS % escape(stock.error, quote=False) if stock.error else ""
    added += _SCRIPT % (POLL_MS, VERSION_PATH, stock.summary)
    end = page.rfind(b"</body>") if b"</body>" in page else len(page)
    return page[:end] + added.encode(errors="replace") + page[end:]
