"""The journey: its levels in order, and making a maze worth playing for each."""
