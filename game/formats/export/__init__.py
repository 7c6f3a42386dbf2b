"""Mazes as pictures: PNG, SVG, PDF, worksheets and animated GIF."""
