"""Making a copy of a program that reports what it does, and does nothing else differently."""
