"""What the arcade looks like: its sprites, its board, its effects and its bar."""
