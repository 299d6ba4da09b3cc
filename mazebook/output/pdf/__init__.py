"""Books as PDF. WeasyPrint lays out the text and empty boxes, and the figures are drawn into those."""
