// The home page: create, open, rename and delete campaigns.

import { announce } from "../announcer.js";
import { callApi, getCampaignPath, UserFacingError } from "../api.js";
import { h } from "../dom.js";
import { store, updateStore } from "../store.js";
import {
  createSubmitHandler,
  renderButton,
  renderField,
  renderHiddenText,
  renderNotices,
} from "./components.js";

const SAMPLE_NAME = "Sample band";
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

// The creation requests of one listing share an id, so a repeat cannot make a second campaign.
let creationRequestId = null;

/** Return the URL hash of `view` in campaign `id`. */
export const getViewUrl = (id, view = "play") => `#/${encodeURIComponent(id)}/${view}`;

/** Fetch the available games and saved campaigns into the store. */
export async function loadCampaigns() {
  const [games, campaigns] = await Promise.all([callApi("GET", "games"), callApi("GET", "tables")]);
  creationRequestId = crypto.randomUUID();
  updateStore({ games, campaigns, campaignEdit: null, errorMessage: "" });
}

/** Return the home page: the saved campaigns and the form for a new one. */
export function renderCampaignListPage() {
  return h(
    "div.home",
    { key: "home" },
    h(
      "header.hero",
      h("h1", h("img", { src: "page/icon.svg", alt: "" }), "Sayroll"),
      h(
        "p",
        "Say what your character does. Sayroll finds the move, rolls the dice and keeps the sheets.",
      ),
      store.games.length > 0 &&
        renderButton("gold large", createSampleCampaign, "Play with the sample band"),
    ),
    h(
      "main",
      { tabindex: -1 },
      renderNotices(),
      h("div.columns", renderCampaignList(), renderNewCampaignForm()),
    ),
  );
}

/** Throw a UserFacingError if a campaign other than `ownId` is called `name`. */
function requireUnusedName(name, ownId) {
  const normalize = (text) => text.trim().replaceAll(/\s+/g, " ").toLowerCase();
  const isNamesake = (other) => other.id !== ownId && normalize(other.name) === normalize(name);
  if (store.campaigns.some(isNamesake))
    throw new UserFacingError(`A campaign is already called ${name.trim()}: choose another name.`);
}

async function createCampaign(campaign) {
  requireUnusedName(campaign.name);
  const { id } = await callApi("POST", "tables", { ...campaign, request_id: creationRequestId });
  location.hash = getViewUrl(id);
}

function createSampleCampaign() {
  const existingNames = store.campaigns.map(({ name }) => name);
  let name = SAMPLE_NAME;
  for (let suffix = 2; existingNames.includes(name); suffix++) name = `${SAMPLE_NAME} ${suffix}`;
  return createCampaign({ name, sample: true });
}

function renderNewCampaignForm() {
  const onsubmit = createSubmitHandler(({ name, game, sample }) =>
    createCampaign({ name, game, sample: Boolean(sample) }),
  );
  return h(
    "section",
    { "data-switch-group": "New campaign" },
    h("h2", "New campaign"),
    h(
      "form.card.stack",
      { onsubmit },
      renderField("Name", h("input", { name: "name", required: true, autocomplete: "off" })),
      renderField(
        "Game",
        h(
          "select",
          { name: "game" },
          store.games.map(({ id, name }) => h("option", { value: id }, name)),
        ),
      ),
      h(
        "label.check",
        h("input", { type: "checkbox", name: "sample" }),
        "Start with the sample characters",
      ),
      h("button.primary", "Start"),
    ),
  );
}

function renderCampaignList() {
  return h(
    "section",
    { "data-switch-group": "Your campaigns", tabindex: -1 },
    h("h2", "Your campaigns"),
    store.campaigns.length
      ? h("ul.stack", store.campaigns.map(renderCampaignCard))
      : h(
          "p.empty",
          "None yet. A campaign is saved on this computer after every turn, and waits for you here.",
        ),
  );
}

function renderCampaignCard(campaign) {
  const { id, name, game, played_at: playedAt, characters } = campaign;
  const gameName = store.games.find((candidate) => candidate.id === game)?.name ?? game;
  const action = store.campaignEdit?.id === id && store.campaignEdit.action;
  const renderToggle = (label) =>
    h(
      "button.quiet.small",
      {
        "aria-expanded": action === label,
        onclick: () =>
          updateStore({ campaignEdit: action === label ? null : { id, action: label } }),
      },
      label,
      renderHiddenText(` ${name}`),
    );
  return h(
    "li.card.campaign",
    { key: id, "data-switch-group": name, tabindex: -1 },
    h(
      "a",
      { href: getViewUrl(id) },
      h("strong", name),
      " ",
      h(
        "span.muted",
        gameName || "This file cannot be read",
        playedAt && ` · ${DATE_FORMAT.format(new Date(playedAt))}`,
      ),
      " ",
      characters.length > 0 && h("span.muted", characters.join(", ")),
    ),
    h("div.row", renderToggle("Rename"), renderToggle("Delete")),
    action === "Rename" && renderRenameForm(campaign),
    action === "Delete" && renderDeleteConfirmation(campaign),
  );
}

function renderRenameForm({ id, name }) {
  const onsubmit = createSubmitHandler(async (values) => {
    requireUnusedName(values.name, id);
    await callApi("PATCH", getCampaignPath(id), values);
    announce(`Renamed to ${values.name}.`);
    await loadCampaigns();
  });
  return h(
    "form.row.bottom",
    { onsubmit },
    renderField(
      "New name",
      h("input", { name: "name", value: name, required: true, autocomplete: "off" }),
    ),
    h("button.primary", "Save"),
  );
}

function renderDeleteConfirmation({ id, name }) {
  const deleteCampaign = async () => {
    // Closing the confirmation first leaves nothing to activate twice.
    updateStore({ campaignEdit: null });
    await callApi("DELETE", getCampaignPath(id));
    announce(`Deleted ${name}.`);
    await loadCampaigns();
  };
  return h(
    "div.row.confirm",
    h("p", "Its sheets and log go too, into the “deleted” folder in your data folder."),
    renderButton("", () => updateStore({ campaignEdit: null }), "Keep it"),
    renderButton("danger", deleteCampaign, "Yes, delete"),
  );
}
