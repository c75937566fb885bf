// The campaign page for the GM or a player's seat: header, navigation and the selected view.

import { h } from "../dom.js";
import { isGm, store } from "../store.js";
import { getViewUrl } from "./campaigns.js";
import { renderHiddenText, renderIcon, renderNotices } from "./components.js";
import { renderConversation } from "./conversation.js";
import { renderFormsView } from "./forms.js";
import { getTimeline } from "./log.js";
import { renderMapView } from "./map.js";
import { renderOptionsView } from "./options.js";
import { loadRules, renderRulesView } from "./rules.js";
import { loadSeats, renderSeatsView } from "./seats.js";
import { renderSheetsView } from "./sheets.js";
import { loadStory, renderStoryView } from "./story.js";

// Views by route id. Wide screens always show the conversation, so "play" equals "sheets" there.
export const VIEWS = {
  play: { getTitle: () => "Play", render: renderSheetsView },
  sheets: { getTitle: () => (isGm() ? "Sheets" : "Sheet"), render: renderSheetsView },
  story: { getTitle: () => "Story", render: renderStoryView, load: loadStory },
  map: {
    getTitle: () => "Map",
    render: renderMapView,
    isAvailable: () => store.state.places.length > 0,
  },
  rules: { getTitle: () => "Rules", render: renderRulesView, load: loadRules },
  forms: {
    getTitle: () => "Edit",
    render: renderFormsView,
    isAvailable: () => store.state.forms.length > 0,
  },
  seats: { getTitle: () => "Seats", render: renderSeatsView, load: loadSeats, isAvailable: isGm },
  options: { getTitle: () => "Options", render: renderOptionsView },
};

/** Return the page of the open campaign, or a placeholder until its state arrives. */
export function renderOpenCampaignPage() {
  const { state, view } = store;
  // Players scan their QR codes from this view, so it hides the GM's log, which has secrets.
  const isVisibleToPlayers = view === "seats";
  return h(
    "div.campaign-page",
    { key: "campaign-page", "data-view": view, class: isGm() ? "gm" : "seat" },
    h("header.bar", renderTitle(), state && renderNavigation(), state && renderMicrophoneStatus()),
    h(
      "main",
      { tabindex: -1 },
      renderNotices(),
      state
        ? [
            !isVisibleToPlayers && renderConversation(),
            renderPanel(),
            !isVisibleToPlayers && view !== "play" && renderLastReply(),
          ]
        : !store.errorMessage && h("p.empty", "Opening the campaign…"),
    ),
  );
}

function renderTitle() {
  const logo = h("img", { src: "page/icon.svg", alt: isGm() ? "All campaigns" : "" });
  const { name = "Sayroll", game_name: game } = store.state ?? {};
  return h(
    "div.title",
    isGm() ? h("a", { href: "#/", title: "All campaigns" }, logo) : logo,
    h("div", h("h1", store.caller.seat ?? name), h("p", isGm() ? game : name)),
  );
}

function renderNavigation() {
  const openQuestionCount = store.state.questions.length;
  const renderLink = ([id, view]) =>
    h(
      "a",
      {
        key: id,
        href: getViewUrl(store.campaignId, id),
        "data-to": id,
        "aria-current": id === store.view ? "page" : null,
      },
      view.getTitle(),
      id === "play" &&
        openQuestionCount > 0 &&
        h("span.count", renderHiddenText(", open questions: "), openQuestionCount),
    );
  const availableViews = Object.entries(VIEWS).filter(([, view]) => view.isAvailable?.() ?? true);
  return h(
    "nav",
    { "aria-label": "Views", "data-switch-group": "Views" },
    availableViews.map(renderLink),
  );
}

/** Return the CSS class and the label of the microphone indicator. */
function getMicrophoneStatus() {
  const { isPushToTalkActive, isAwaitingCommand, isMicrophoneOpen, microphoneOwner } = store;
  if (!store.isConnected) return ["disconnected", "Reconnecting…"];
  if (store.captureState === "starting") return ["off", "Starting mic…"];
  if (store.captureState === "suspended") return ["disconnected", "Mic asleep: tap to wake"];
  if (isPushToTalkActive || (isAwaitingCommand && isMicrophoneOpen))
    return ["on", "Listening to you"];
  if (microphoneOwner && store.state.paused) return ["off", "Mic paused"];
  if (isMicrophoneOpen) return ["on", "Mic open here"];
  return microphoneOwner ? ["remote", `Mic open: ${microphoneOwner}`] : ["off", "Mic off"];
}

function renderMicrophoneStatus() {
  const [className, label] = getMicrophoneStatus();
  return h(
    "p.mic-state",
    { class: className },
    renderIcon(["on", "remote"].includes(className) ? "microphone" : "muted"),
    label,
  );
}

function renderPanel() {
  const { render, getTitle } = VIEWS[store.view === "play" ? "sheets" : store.view];
  return h(
    "section.panel",
    { key: getTitle(), "aria-label": getTitle(), "data-switch-group": getTitle(), tabindex: 0 },
    render(),
  );
}

/** Return the last reply as a link, for narrow screens, where other views hide the conversation. */
function renderLastReply() {
  const text = getTimeline().at(-1)?.reply.text;
  return (
    text &&
    h(
      "a.last-reply",
      { href: getViewUrl(store.campaignId) },
      renderHiddenText("Last reply: "),
      h("span", text),
    )
  );
}
