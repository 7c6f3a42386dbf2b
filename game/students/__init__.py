"""Other people's programs: reading their runs, running their solvers, and judging both."""
