"""Watching algorithms: a search, a race, a maze being carved, another program's run."""
