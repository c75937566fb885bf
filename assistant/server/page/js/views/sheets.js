// Character sheets, rendered from the generic views in the state with no game-specific logic.

import { h } from "../dom.js";
import { isGm, store } from "../store.js";
import { sendCommand } from "../websocket.js";
import { capitalize, formatLabel, renderButton, renderHiddenText, renderIcon } from "./components.js";
import { canCreateCharacter, openCharacterBuilder } from "./forms.js";

const MAX_TRACK_BOXES = 10;

const getOwnCharacter = () => store.state.characters.find(({ name }) => name === store.caller.seat);

/** Return the character sheets: with the NPCs for the GM, or with a player's own sheet first. */
export function renderSheetsView() {
  const { characters, npcs, sections } = store.state;
  const sharedSections = sections.length > 0 && [
    h("h2", "The table"),
    h(
      "div.cards",
      sections.map((section) => h("div.card", renderSection(section, "h3"))),
    ),
  ];
  if (isGm()) {
    const sortedNpcs = npcs.toSorted((a, b) => b.status.active - a.status.active);
    return [
      h("h2", "Characters"),
      characters.length
        ? renderSheetCards(characters)
        : renderEmptyState("Nobody is at the table yet."),
      npcs.length > 0 && [h("h2", "NPCs ", h("span.tag", "GM only")), renderSheetCards(sortedNpcs)],
      sharedSections,
    ];
  }
  const otherCharacters = characters.filter((character) => character !== getOwnCharacter());
  return [
    h("h2", "Your sheet"),
    getOwnCharacter()
      ? renderSheet(getOwnCharacter(), true)
      : renderEmptyState("You have no character yet."),
    otherCharacters.length > 0 && [h("h2", "The others"), renderSheetCards(otherCharacters)],
    sharedSections,
  ];
}

const renderSheetCards = (characters) =>
  h(
    "div.cards",
    characters.map((character) => renderSheet(character, false)),
  );

const renderEmptyState = (message) =>
  h(
    "div.empty.stack",
    h("p", message),
    canCreateCharacter() &&
      h("p", renderButton("primary", openCharacterBuilder, "Make a character")),
  );

/** Return the player's own tracks, shown above the conversation on narrow screens. */
export function renderTrackSummary() {
  const character = getOwnCharacter();
  const renderItem = ([id, track]) =>
    h(
      "li",
      { class: character.pools.includes(id) && "pool" },
      h("span", formatLabel(id)),
      " ",
      renderTrack(track),
    );
  return (
    character &&
    h(
      "div.track-summary",
      h("ul", { "aria-label": "Your tracks" }, Object.entries(character.tracks).map(renderItem)),
      renderStatus(character.status),
    )
  );
}

function renderStatus({ conditions, resources }) {
  const items = [
    ...conditions.map((condition) => h("li.condition", capitalize(condition))),
    ...Object.entries(resources).map(([name, count]) => h("li", `${name} `, h("strong", count))),
  ];
  return items.length > 0 && h("ul.status", { "aria-label": "Status" }, items);
}

function renderSheet(character, isExpanded) {
  const { name, title, status, stats, tracks, sections } = character;
  const summaryLabels = new Set(
    [...Object.keys(stats), ...Object.keys(tracks)].map((id) => formatLabel(id).toLowerCase()),
  );
  const isInSummary = ({ label, text }) =>
    summaryLabels.has(label.toLowerCase()) || text === String(status.resources[label]);
  const detailSections = sections
    .map((section) => ({
      ...section,
      rows: section.rows.filter((row) => !isInSummary(row)),
    }))
    .filter(({ rows }) => rows.length);
  // A stat's row has the game's notation for its value: "+2", "d8" or "5".
  const getStatText = (id) =>
    sections
      .flatMap(({ rows }) => rows)
      .find((row) => row.label.toLowerCase() === formatLabel(id).toLowerCase())?.text;
  const renderStat = (id) =>
    h(
      "div",
      h("dt", formatLabel(id)),
      h("dd", String(getStatText(id) || stats[id]).replace("-", "−")),
    );
  const sectionList = h(
    "div.sections",
    detailSections.map((section) => renderSection(section, "h4")),
  );
  return h(
    "article.card.sheet",
    { key: name, "data-switch-group": name, class: !status.active && "inactive" },
    h("div.row.spread.name", h("h3", name), h("p.muted", title)),
    renderStatus(status),
    Object.keys(stats).length > 0 && h("dl.stats", Object.keys(stats).map(renderStat)),
    h(
      "ul.tracks",
      Object.entries(tracks).map(([id, track]) => renderTrackRow(character, id, track)),
    ),
    detailSections.length > 0 &&
      (isExpanded
        ? sectionList
        : h("details", h("summary", "Whole sheet", renderHiddenText(` of ${name}`)), sectionList)),
  );
}

function renderTrackRow({ id: characterId, name: characterName, pools }, id, track) {
  // Some tracks count up with harm and others count down, so the command sets an absolute value.
  // That value could become stale in the outbox, so the buttons are disabled while disconnected.
  const renderStepButton = (verb, iconName, value) => {
    const isEnabled = store.isConnected && value >= 0 && value <= track.size;
    const command = { type: "set_track", character: characterId, track: id, value };
    const onclick = () =>
      isEnabled && sendCommand(command, `${characterName}: ${formatLabel(id)} ${value}`);
    return h(
      "button.step",
      {
        "aria-label": `${verb} ${characterName}'s ${formatLabel(id)}`,
        "aria-disabled": !isEnabled,
        onclick,
      },
      renderIcon(iconName),
    );
  };
  return h(
    "li",
    { key: id, class: pools.includes(id) && "pool" },
    h("span.track-name", formatLabel(id)),
    " ",
    renderTrack(track),
    (isGm() || characterName === store.caller.seat) &&
      h(
        "span.steps",
        renderStepButton("Lower", "minus", track.marked - 1),
        renderStepButton("Raise", "plus", track.marked + 1),
      ),
  );
}

function renderTrack({ marked, size }) {
  const renderBox = (_, index) => h("span.box", { class: index < marked && "marked" });
  return h(
    "span.track",
    h(
      "span.boxes",
      { "aria-hidden": true },
      size <= MAX_TRACK_BOXES
        ? Array.from({ length: size }, renderBox)
        : h("span.gauge", { style: `--fraction: ${marked / size}` }),
    ),
    h("span.track-count", { "aria-hidden": true }, `${marked}/${size}`),
    renderHiddenText(`${marked} of ${size}`),
  );
}

function renderSection({ title, rows }, headingTag) {
  const renderRow = (row) =>
    h(
      "li",
      h("strong", row.label),
      " ",
      row.track && renderTrack(row.track),
      " ",
      row.text && h("span.text", row.text),
    );
  return h("div.section", { key: title }, h(headingTag, title), h("ul", rows.map(renderRow)));
}
