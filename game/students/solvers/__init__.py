"""A student's `.py` solver, run in a child process."""
