"""Checking the answer that a program gives, where its search could not be followed."""
