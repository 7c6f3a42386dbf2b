"""Mazes from and to files. `source` reads, `writing` writes; the rest are their stages."""
