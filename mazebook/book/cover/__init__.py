"""The wrap-around cover."""
