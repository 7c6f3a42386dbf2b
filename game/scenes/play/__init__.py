"""Walking a maze yourself."""
