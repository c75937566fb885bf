// Cards for the moves that are suggested from unaddressed speech.

import { h } from "../dom.js";
import { formatLabel, renderCommandButton, renderHiddenText } from "./components.js";

/** Return the card of a suggestion, with its odds and its alternatives. */
export function renderSuggestion({ who, character, candidates: [best, ...alternatives], odds }) {
  const buildRollCommand = ({ id }) => ({ type: "roll_suggestion", character, move: id });
  return h(
    "article.prompt.suggestion",
    { key: `for ${who}`, "data-switch-group": `Suggestion: ${best.name}` },
    h(
      "div.row.spread",
      h(
        "div",
        h("p.eyebrow", who ? `Sounds like, for ${who}` : "Sounds like"),
        h("h2", best.name),
        best.why && h("p.muted", "Heard ", h("q", best.why)),
      ),
      renderCommandButton(
        "primary",
        buildRollCommand(best),
        "Roll",
        renderHiddenText(` ${best.name}`),
      ),
    ),
    renderOdds(Object.entries(odds)),
    alternatives.length > 0 &&
      h(
        "div.row.alternatives",
        h("span.muted", "Or roll"),
        alternatives.map((candidate) =>
          renderCommandButton("small", buildRollCommand(candidate), candidate.name),
        ),
      ),
  );
}

function renderOdds(odds) {
  const renderOutcome = ([outcome, probability]) =>
    h(
      "li",
      { style: `--fraction: ${probability}` },
      formatLabel(outcome),
      " ",
      h("strong", `${Math.round(probability * 100)}%`),
    );
  return odds.length > 0 && h("ul.odds", { "aria-label": "Odds" }, odds.map(renderOutcome));
}
