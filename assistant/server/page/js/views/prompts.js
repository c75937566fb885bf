// The prompts region: open questions, the GM's prompt and suggested moves, most urgent first.

import { h } from "../dom.js";
import { store, subscribe, updateStore } from "../store.js";
import { renderButton, renderCommandButton, renderHiddenText } from "./components.js";
import { renderQuestion } from "./questions.js";
import { renderSuggestion } from "./suggestions.js";

const TAP_GUARD_MS = 500;

let guardedKeys = "";

/** Return the prompts region. */
export function renderPrompts() {
  return h(
    "section.prompts",
    { "aria-label": "Questions and suggestions", tabindex: -1 },
    // One keyed list, so that a question keeps its partial input when it is parked.
    listCards(),
  );
}

function listCards() {
  const { questions, suggestions, gm_prompt: gmPrompt } = store.state;
  const renderQuestions = (predicate) => questions.filter(predicate).map(renderQuestion);
  const isPromptOpen = gmPrompt && gmPrompt.turn !== store.dismissedPromptTurn;
  return [
    ...renderQuestions(({ parked, optional }) => !parked && !optional),
    ...(isPromptOpen ? [renderGmPrompt(gmPrompt)] : []),
    ...renderQuestions(({ parked, optional }) => !parked && optional),
    ...renderQuestions(({ parked, optional }) => parked && optional),
    ...suggestions.filter(({ candidates }) => candidates.length).map(renderSuggestion),
    ...renderQuestions(({ parked, optional }) => parked && !optional),
  ];
}

function renderGmPrompt({ text, turn, actor, character, tracks }) {
  const dismiss = () => updateStore({ dismissedPromptTurn: turn });
  const renderCost = ([track, name]) =>
    renderCommandButton(
      "",
      { type: "mark_track", character, track },
      `1 ${name.toLowerCase()}`,
      renderHiddenText(` for ${actor}`),
    );
  return h(
    "article.prompt.gm-prompt",
    { key: `prompt ${turn}`, "data-switch-group": text },
    h(
      "div.row.spread",
      h("p.eyebrow", "For the GM", actor && ` · ${actor}`),
      renderButton("quiet small", dismiss, "Told in the story"),
    ),
    h("h2", text),
    h("div.row.costs", Object.entries(tracks).map(renderCost)),
  );
}

// When the cards change, other buttons move under the finger, in the log as well. Both regions
// ignore the pointer for a moment, so that a double tap or a tremor answers only once.
subscribe(({ state, dismissedPromptTurn }) => {
  if (!state && !dismissedPromptTurn) return;
  const keys = listCards().map(({ key }) => key);
  if (keys.join() === guardedKeys) return;
  guardedKeys = keys.join();
  for (const region of document.querySelectorAll(".prompts, .log"))
    region.animate({ pointerEvents: ["none", "none"] }, TAP_GUARD_MS);
});
