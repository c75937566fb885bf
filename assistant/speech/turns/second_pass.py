"""Slower decoding passes for a turn whose first-pass transcript is unreliable."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.dialogue.manager import Interpretation
from assistant.speech.audio.samples import AudioSamples
from assistant.speech.turns.rescoring import has_free_text, has_same_meaning, select_hypothesis
from assistant.speech.turns.session import RecognitionSession

# A hypothesis must not become parseable merely by deleting words.
MIN_LENGTH_RATIO = 0.75
# With no wake word for context, these are recognized reliably only as a closed set.
READ_ONLY_COMMANDS = ("say again", "recap", "help")
SHORT_COMMANDS = ("undo", "undo that", "redo", "pause", "roll it", *READ_ONLY_COMMANDS)


@dataclass(frozen=True)
class SecondPassDecoder:
    """Decodes `samples` again after `first_pass_text`. `interpret` parses each hypothesis."""

    session: RecognitionSession
    samples: AudioSamples
    first_pass_text: str
    interpret: Callable[[str], Interpretation]

    def select_interpretation(self, interpretation: Interpretation) -> Interpretation:
        """Return the result of n-best rescoring or open-domain decoding, or `interpretation`."""
        hypotheses = self.session.get_n_best(self.samples, self.first_pass_text)
        candidates = (
            (self.interpret(hypothesis.text), hypothesis.likelihood_ratio)
            for hypothesis in hypotheses
            if self._is_long_enough(hypothesis.text)
        )
        if selection := select_hypothesis(self.session, candidates):
            interpretation = (
                self.session.reinterpret_as_ambiguous(selection.interpretation)
                if selection.is_ambiguous
                else selection.interpretation
            )
        if not (
            selection
            or (
                interpretation.is_complete
                and interpretation.is_understood
                and not interpretation.is_inferred
            )
        ) or has_free_text(interpretation):
            return self._decode_open_domain(interpretation) or interpretation
        return interpretation

    def decode_short_command(self) -> Interpretation | None:
        """Recognize one of `SHORT_COMMANDS`, or return None.

        A command that changes state is marked as ambiguous, so that it needs confirmation.
        """
        if not (command := self.session.transcribe_closed_set(self.samples, SHORT_COMMANDS)):
            return None
        interpretation = self.interpret(command)
        return (
            interpretation
            if command in READ_ONLY_COMMANDS
            else self.session.reinterpret_as_ambiguous(interpretation)
        )

    def _decode_open_domain(self, first_pass: Interpretation) -> Interpretation | None:
        """Decode without domain adaptation, which helps with notes and unrecognized speech.

        Returns None unless the result is a complete request that is consistent with `first_pass`.
        """
        if not self._is_long_enough(text := self.session.transcribe_open_domain(self.samples)):
            return None
        open_domain = self.interpret(text)
        is_consistent = not first_pass.is_understood or has_same_meaning(
            self.session, open_domain, first_pass
        )
        return (
            open_domain
            if open_domain.is_addressed and open_domain.is_complete and is_consistent
            else None
        )

    def _is_long_enough(self, text: str) -> bool:
        return len(text) >= MIN_LENGTH_RATIO * len(self.first_pass_text)
