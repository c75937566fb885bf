// The story view: the recap of the latest sessions, and the searchable notes.

import { announce } from "../announcer.js";
import { callApi, getCampaignPath } from "../api.js";
import { h } from "../dom.js";
import { isGm, store, subscribe, updateStore } from "../store.js";
import { capitalize, renderButton, renderField } from "./components.js";

const RELOAD_DEBOUNCE_MS = 400;
const MAX_SEARCH_CHARACTERS = 200;
const NOTES_PER_PAGE = 30;
const SESSION_TITLES = ["This session", "Last session", "The session before"];

let searchTimer = null;
let reloadTimer = null;
let loadedTurn = null;

const updateStory = (changes) => updateStore({ story: { ...store.story, ...changes } });

/** Clear the search, and fetch the recaps and the notes into the store. */
export function loadStory() {
  updateStory({ search: "", noteLimit: NOTES_PER_PAGE });
  return reloadStory();
}

async function reloadStory() {
  const { campaignId } = store;
  loadedTurn = store.state?.turn;
  const [recaps] = await Promise.all([callApi("GET", `${getCampaignPath()}/recap`), loadNotes()]);
  if (campaignId === store.campaignId) updateStory({ recaps });
}

async function loadNotes() {
  const getPath = () =>
    `${getCampaignPath()}/notes?${new URLSearchParams({ search: store.story.search })}`;
  const path = getPath();
  const notes = await callApi("GET", path);
  if (path === getPath()) updateStory({ notes });
}

function handleSearchInput({ target }) {
  updateStory({ search: target.value });
  clearTimeout(searchTimer);
  searchTimer = setTimeout(async () => {
    await loadNotes();
    announce(`${store.story.notes?.length ?? 0} found.`);
  }, RELOAD_DEBOUNCE_MS);
}

/** Return the recaps beside the notes. */
export function renderStoryView() {
  const { recaps, notes } = store.story;
  return h(
    "div.story",
    h(
      "div.stack",
      h("h2", "The story so far"),
      recaps?.map(renderRecap),
      recaps?.length === 0 && h("p.empty", "Rolls, places and notes appear here as you play."),
    ),
    h(
      "div.stack",
      { "data-switch-group": "Notes" },
      h("h2", "Notes"),
      renderField(
        "Search the notes",
        h("input", {
          type: "search",
          maxlength: MAX_SEARCH_CHARACTERS,
          oninput: handleSearchInput,
        }),
      ),
      notes && renderNotes(store.story),
    ),
  );
}

const renderRecap = ({ sessions_ago: sessionsAgo, lines }) =>
  h(
    "article.card.stack.recap",
    { key: sessionsAgo },
    h("h3", SESSION_TITLES[sessionsAgo] ?? `${sessionsAgo} sessions ago`),
    h(
      "ol",
      lines.map((line) => h("li", line)),
    ),
  );

function renderNotes({ notes, search, noteLimit }) {
  if (!notes.length) {
    const hint = "No notes yet. Say or type “Note: the ferry leaves at dawn”.";
    return h("p.empty", search.trim() ? "No note has those words." : hint);
  }
  const showMore = () => updateStory({ noteLimit: noteLimit + NOTES_PER_PAGE });
  return [
    h("ul.stack", notes.slice(0, noteLimit).map(renderNote)),
    notes.length > noteLimit && renderButton("quiet small", showMore, "Show earlier notes"),
  ];
}

const renderNote = ({ id, text, place, secret }) =>
  h(
    "li.card.note",
    { key: id },
    h("p", capitalize(text)),
    (place || secret) &&
      h(
        "p.row.muted",
        secret && h("span.tag", isGm() ? "GM only" : "Only you"),
        place && h("span", place),
      ),
  );

subscribe(({ state }) => {
  if (!state || store.view !== "story" || state.turn === loadedTurn) return;
  clearTimeout(reloadTimer);
  reloadTimer = setTimeout(() => store.campaignId && reloadStory(), RELOAD_DEBOUNCE_MS);
});
