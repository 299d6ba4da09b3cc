"""The proof of a built book. It reads the PDF files, and asks the book only what they should hold."""
