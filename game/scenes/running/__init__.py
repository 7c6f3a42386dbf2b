"""The window of `labirinto run`: a student's own program, line by line."""
