"""The procedures that data cannot express, one package a game. Pure, like the engine."""
