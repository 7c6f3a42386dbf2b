"""A student's program in Java, C, C++ or Python: finding it, building it and running it."""
