"""The layout measures text by these numbers, and the style sheets read the same ones as `metrics.NAME`.

A leading is the height of a line in ems. The room that is left for a maze follows from these numbers, and
so do the sizes that `corridor` gives. Changing one can therefore change a stored config's mazes.
"""

SMALLEST_TYPE_PT = 7.5

TEXT_LEADING = 1.35
HEADING_LEADING = 1.15
LARGE_LEADING = 1.25
"""Large print has this for its text and its headings alike."""

LEVEL_SPACING_EM = 0.1
"""This comes between the letters of the word beside the stars."""
NAME_SHARE = 0.62
"""The line for the name takes this much of a slot's width."""
DATE_SHARE = 0.33
FOOTER_EM = 0.78
LARGE_FOLIO_EM = 2.2
"""The page number is this wide in large print."""

STORY_LEADING = 1.5
STORY_HEADING_LEADING = 1.25
STORY_SPACE_EM = 0.8
"""This comes under each paragraph, list and table."""
STORY_HEADING_EM = {"h1": 2.2, "h2": 1.5}
LARGE_STORY_HEADING_EM = {"h1": 1.5, "h2": 1.25}
LESSER_HEADING_EM = 1.15
ABOVE_HEADING_EM = 0.7
UNDER_HEADING_EM = 0.45

COVER_LEADING = 1.2
TITLE_LEADING = 1.08
FACT_LEADING = 1.3
"""The facts beside the barcode have this."""
TRACKING = 0.22
"""The capitals of a sober cover stand this many ems further apart."""
SPINE_LEADING = 1.3
"""This reaches from the accents to the descenders."""
