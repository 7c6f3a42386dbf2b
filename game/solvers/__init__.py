"""The solvers, one to a file. `table.py` lists them and `solution.py` runs one to its end."""
