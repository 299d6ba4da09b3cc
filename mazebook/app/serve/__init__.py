"""`mazebook serve` takes a config, and keeps a preview of its book in the browser as the config is edited.

`follow` builds after each edit, `served_files` holds the result, and `routes` gives it to the browser.
"""
