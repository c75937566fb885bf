"""Root: the Roleplaying Game."""

from assistant.games.root.game import Root

GAME = Root
