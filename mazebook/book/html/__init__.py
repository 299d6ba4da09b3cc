"""A book goes in, and the HTML of its pages comes out."""
