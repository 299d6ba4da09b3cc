"""What the editor's page may ask for."""
