"""Mazes whose walls are thin, on screen: hexagons, triangles, rings and weaves."""
