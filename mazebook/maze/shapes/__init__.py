"""A name, an emoji, a text or an image goes in, and comes out as a silhouette and as areas of colour."""
