"""What the game says about a search: listings, sentences and predictions."""
