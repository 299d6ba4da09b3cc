"""One theme a file. Its style sheet is templates/themes/NAME.css."""
