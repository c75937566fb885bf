// The searchable rules reference.

import { announce } from "../announcer.js";
import { callApi, getCampaignPath } from "../api.js";
import { h } from "../dom.js";
import { store, updateStore } from "../store.js";
import { formatLabel, renderField } from "./components.js";

const AUTO_EXPANDED_CARD_COUNT = 2;
const MAX_SEARCH_CHARACTERS = 200;
const SEARCH_DEBOUNCE_MS = 400;

let searchTimer = null;

/** Fetch the campaign's rule cards into the store and clear the search. */
export async function loadRules() {
  updateStore({ rules: await callApi("GET", `${getCampaignPath()}/reference`), ruleMatches: null });
}

/** Fetch the matches for the text of `input`, unless that changes before they arrive. */
async function searchRules(input) {
  const search = input.value;
  if (!search.trim()) return updateStore({ ruleMatches: null });
  const query = new URLSearchParams({ search });
  const ruleMatches = await callApi("GET", `${getCampaignPath()}/reference?${query}`);
  if (input.value !== search || !input.isConnected) return;
  updateStore({ ruleMatches });
  announce(`${ruleMatches.length} found.`);
}

function handleSearchInput({ target }) {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(() => searchRules(target), SEARCH_DEBOUNCE_MS);
}

/** Return the search box, and the matches in rank order or else every card, grouped by kind. */
export function renderRulesView() {
  const matches = store.ruleMatches;
  const groups = matches
    ? [["Matches", matches]]
    : [...Map.groupBy(store.rules ?? [], (card) => card.kind)];
  const renderGroup = ([name, cards]) =>
    h(
      "div.stack",
      { key: name, "data-switch-group": formatLabel(name) },
      h("h3.eyebrow", formatLabel(name)),
      h(
        "div.cards",
        cards.map((card, rank) =>
          renderRuleCard(card, matches !== null && rank < AUTO_EXPANDED_CARD_COUNT),
        ),
      ),
    );
  return [
    h("h2", "Rules"),
    renderField(
      "Search moves and rules",
      h("input", { type: "search", maxlength: MAX_SEARCH_CHARACTERS, oninput: handleSearchInput }),
    ),
    matches?.length === 0 ? h("p.empty", "Nothing has those words.") : groups.map(renderGroup),
  ];
}

function renderRuleCard({ id, name, text, details, page }, open) {
  return h(
    "details.card.rule",
    { key: id, open },
    h("summary", name),
    [text, ...details].map((paragraph) => h("p", paragraph)),
    page && h("p.muted", `Page ${page}`),
  );
}
