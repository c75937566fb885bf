"""Borchardbriar: rebel animals, on the dice and cards of Savage Worlds."""

from assistant.games.borchardbriar.game import Borchardbriar

GAME = Borchardbriar
