"""What is in a book, wherever it may stand: orders, their puzzles, sheets and the manifest."""
