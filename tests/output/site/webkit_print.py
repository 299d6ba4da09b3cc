"""Prints pages with WebKit, whose WebDriver cannot. Debian's own Python runs it, for its GTK bindings.

The arguments go in threes: an address, a script that is run until it is true, and the PDF to write.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

WINDOW_PX = (1200, 400)
"""Nothing like a page, so that a height taken from the window shows."""


def is_true(view, script):
    results = []
    view.evaluate_javascript(script, -1, None, None, None, lambda _, result: results.append(result))
    while not results:
        Gtk.main_iteration()
    return view.evaluate_javascript_finish(results[0]).to_boolean()


def print_page(view, address, script, file):
    view.load_uri(address)
    while view.is_loading():
        Gtk.main_iteration()
    while not is_true(view, script):
        pass
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set("output-uri", Path(file).as_uri())
    job = WebKit2.PrintOperation(web_view=view, print_settings=settings)
    job.connect("finished", Gtk.main_quit)
    job.print_()
    Gtk.main()


if __name__ == "__main__":
    window, view = Gtk.Window(), WebKit2.WebView()
    window.set_default_size(*WINDOW_PX)
    window.add(view)
    window.show_all()
    for at in range(1, len(sys.argv), 3):
        print_page(view, *sys.argv[at : at + 3])
