"""The studio's page asks these routes for `views` and for books on `topics`, and sends them `changes`."""
