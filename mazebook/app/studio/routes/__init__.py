"""The editor's page asks these routes for `views` of its book, and sends them `changes`."""
