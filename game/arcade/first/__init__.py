"""Rules 1. Released replays depend on every line here, so nothing in it may change."""
