"""The studio is an editor in the browser. It only edits the config's text, and shows the book that results.

`server` guards the `routes`. `studio` holds the open books, `config_file` and `editing` change their configs,
`form` says which fields there are, `drawing` shows the pages, and `jobs` builds and checks. `words` has the
studio's own words in each language.
"""
