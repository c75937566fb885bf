"""Fixtures for the tests of both trained models."""

import pytest

from assistant.nlu.classifier import weight_cache


@pytest.fixture
def weights_cache_directory(tmp_path, monkeypatch):
    """Redirect trained weights out of the user's cache. The encoders still load from that cache."""
    monkeypatch.setattr(weight_cache, "get_cache_directory", lambda: tmp_path / "cache")
    return tmp_path / "cache" / "classifiers"
