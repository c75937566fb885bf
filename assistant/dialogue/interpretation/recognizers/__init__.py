"""The recognizers. Each has the `Recognizer` protocol, and returns scored readings."""
