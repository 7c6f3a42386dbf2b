"""A file for each family of solvers, with all that is taught of them."""
