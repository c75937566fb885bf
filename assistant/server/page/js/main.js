// Entry point: routes on the URL hash (#/campaign/view) and renders on every store update.

import { reportError } from "./announcer.js";
import { callApi, UserFacingError } from "./api.js";
import { render } from "./dom.js";
import { installDoubleClickGuard } from "./double-click.js";
import { installScanning } from "./scanning.js";
import { INITIAL_CAMPAIGN_STATE, isGm, store, subscribe, updateStore } from "./store.js";
import { loadCampaigns, renderCampaignListPage } from "./views/campaigns.js";
import { renderOpenCampaignPage, VIEWS } from "./views/campaign-page.js";
import { installEmptySeatRedirect } from "./views/forms.js";
import { connect, disconnect } from "./websocket.js";

function renderApp() {
  document.documentElement.dataset.theme = store.options.theme;
  document.title = [store.state && VIEWS[store.view].getTitle(), store.state?.name, "Sayroll"]
    .filter(Boolean)
    .join(" · ");
  render(
    document.getElementById("app"),
    store.campaignId ? renderOpenCampaignPage() : renderCampaignListPage(),
  );
}

async function handleRoute() {
  const [, campaignIdInUrl, view] = location.hash.split("/").map(decodeURIComponent);
  const campaignId = store.caller.table ?? (campaignIdInUrl || null);
  if (campaignId !== store.campaignId) {
    disconnect();
    updateStore({ ...INITIAL_CAMPAIGN_STATE, campaignId, errorMessage: "" });
    if (campaignId) connect();
  }
  updateStore({ view: Object.hasOwn(VIEWS, view) && (view !== "seats" || isGm()) ? view : "play" });
  await (campaignId ? VIEWS[store.view].load?.() : loadCampaigns());
}

function handleUncaughtError(event) {
  const error = event.reason ?? event.error;
  if (!(error instanceof UserFacingError)) return;
  event.preventDefault();
  reportError(error.message);
}

addEventListener("error", handleUncaughtError);
addEventListener("unhandledrejection", handleUncaughtError);
addEventListener("hashchange", handleRoute);
store.caller = await callApi("GET", "me");
subscribe(renderApp);
installScanning();
installDoubleClickGuard();
installEmptySeatRedirect();
handleRoute();
