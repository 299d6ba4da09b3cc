"""One wall style a file."""
