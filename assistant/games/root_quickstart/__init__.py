"""Root's quickstart edition."""

from assistant.games.root_quickstart.game import RootQuickstart

GAME = RootQuickstart
