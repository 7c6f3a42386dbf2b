"""What a class is asked to write: the tasks, their mazes, and the files that are handed out."""
