"""Learn: the lessons, and predicting the next step of a search."""
