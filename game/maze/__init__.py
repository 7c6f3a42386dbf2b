"""The grid, the steps and the random numbers that every other layer builds on."""
