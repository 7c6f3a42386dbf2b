"""What the editor does to a maze: shapes, undo, resizing and the live check. No pygame."""
