"""Fixtures for the classifier tests."""

import pytest

from assistant.nlu.classifier import load_classifier
from assistant.nlu.classifier.build_weights import get_intent_directories


@pytest.fixture(scope="session")
def root_classifier():
    """The classifier with the shipped weights for Root."""
    return load_classifier(get_intent_directories("root"))
