"""Where things stand on paper: the layout, the plan of the pages, keys, themes and templates."""
