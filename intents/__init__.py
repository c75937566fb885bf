"""Example phrases and command grammar, one folder a game."""
