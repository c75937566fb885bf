"""Pinned models and small fitted weights."""
