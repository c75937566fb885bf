"""Scores the rules reference on labelled questions.

    python benchmarks/rules.py [--split fit|test] [--verbose] [--fit]

A reply is right if it matches the question's regular expression. "-" marks a question that the
rules do not answer, for which every reply but a refusal is wrong.
"""

import argparse
import csv
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from assistant.dialogue.game_loader import load_game
from assistant.reference.index import Features, Scores, compute_probabilities

QUESTIONS_PATH = Path(__file__).with_name("data") / "rules-questions.tsv"
UNANSWERABLE = "-"
L2_PENALTY = 0.01


@dataclass(frozen=True)
class Case:
    """One row of the questions file."""

    game: str
    split: str
    question: str
    expected: str

    def accepts_reply(self, text: str) -> bool:
        """Return True if `text` answers the question."""
        return self.expected != UNANSWERABLE and bool(re.search(self.expected, text))


def read_cases(split: str) -> list[Case]:
    """Return the cases of `split`."""
    with QUESTIONS_PATH.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Case(**row) for row in rows if row["split"] == split]


def fit_weights(cases: list[Case]) -> Features:
    """Return the weights that maximise the likelihood of an accepted passage, or of a refusal."""
    examples = []
    for case in cases:
        index = load_game(case.game).reference.index
        texts = (article.format_passage(passage) for article, passage in index.rows)
        is_accepted = np.array(list(map(case.accepts_reply, texts)))
        if case.expected != UNANSWERABLE and not is_accepted.any():
            raise ValueError(f"No passage of {case.game} matches {case.expected!r}.")
        examples.append((index.compute_features(case.question), is_accepted))

    def compute_loss(weights: Scores) -> float:
        loss = L2_PENALTY * float(weights[:-1] @ weights[:-1])
        for features, is_accepted in examples:
            probabilities = compute_probabilities(features, list(weights))
            has_answer = is_accepted.any()
            likelihood = probabilities[is_accepted].sum() if has_answer else 1 - probabilities.sum()
            loss -= np.log(max(likelihood, 1e-12))
        return loss

    result = minimize(compute_loss, np.zeros(len(Features._fields)), method="L-BFGS-B")
    return Features(*(round(float(weight), 1) for weight in result.x))


def report_results(cases: list[Case], is_verbose: bool) -> None:
    """Print the count of each verdict by game, and with `is_verbose` each case that fails."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        answer = load_game(case.game).reference.find_answer(case.question)
        if case.expected == UNANSWERABLE:
            verdict = "unanswerable, " + ("answered" if answer else "declined")
        elif answer:
            verdict = "right" if case.accepts_reply(answer.text) else "other passage"
        else:
            verdict = "declined"
        for group in (case.game, "all"):
            counts[group][verdict] += 1
        if is_verbose and verdict not in ("right", "unanswerable, declined"):
            print(f"{verdict}: {case.question} -> {answer.text if answer else ''}")
    for group, verdicts in sorted(counts.items()):
        print(f"{group}: {dict(sorted(verdicts.items()))}")


def main() -> None:
    """Run the benchmark, or print fitted weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("fit", "test"), default="test")
    parser.add_argument("--fit", action="store_true", help="print weights for the fit split")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    if options.fit:
        print(fit_weights(read_cases("fit")))
    else:
        report_results(read_cases(options.split), options.verbose)


if __name__ == "__main__":
    main()
