"""Rules 2: hunters think, commit and recover, and the player wins by fooling them."""
