"""A book goes in, and its gallery comes out: a static site on which its mazes are browsed and played.

Start at `write.site_files`. Each maze gets its `pictures`, its `board` for the player and its `cards` entry,
`pages` renders the HTML, and `assets` joins the styles and scripts of templates/site.
"""
