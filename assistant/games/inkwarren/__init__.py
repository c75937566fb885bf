"""Inkwarren: 2d10 challenges, tactical Battles and improvised magick."""

from assistant.games.inkwarren.game import Inkwarren

GAME = Inkwarren
