"""Rule packs, one folder a game."""
