"""What the player keeps on disk: settings, progress and levels."""
