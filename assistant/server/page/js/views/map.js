// The map view: a diagram of the places, and an equivalent list for screen readers.

import { h } from "../dom.js";
import { store } from "../store.js";
import { capitalize } from "./components.js";

const CONTROLLER_COLOR_COUNT = 6;
const MARGIN_PERCENT = 5;

const toPercent = (fraction) => MARGIN_PERCENT + fraction * (100 - 2 * MARGIN_PERCENT);

/** Return the diagram and the list of `store.state.places`. */
export function renderMapView() {
  const { places } = store.state;
  const renderMarker = (place) =>
    h(
      "span.marker",
      { class: place.colour !== null && `controller-${place.colour % CONTROLLER_COLOR_COUNT}` },
      places.indexOf(place) + 1,
    );
  return [
    h("h2", "Map"),
    h(
      "div.card.map",
      { role: "img", "aria-label": "The map. The list below has every place and path." },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        places.map((place) => renderPaths(place, places)),
      ),
      places.map((place) => renderPin(place, renderMarker(place))),
    ),
    h(
      "ol.cards.places",
      places.map((place) => renderPlaceCard(place, renderMarker(place))),
    ),
  ];
}

function renderPaths(from, places) {
  return places
    .filter(
      (to) =>
        from.paths.includes(to.name) && (from.name < to.name || !to.paths.includes(from.name)),
    )
    .map((to) =>
      h("line", {
        x1: toPercent(from.x),
        y1: toPercent(from.y),
        x2: toPercent(to.x),
        y2: toPercent(to.y),
      }),
    );
}

function renderPin({ name, x, y, control, here }, marker) {
  return h(
    "div.pin",
    { key: name, class: here && "current", style: `left: ${toPercent(x)}%; top: ${toPercent(y)}%` },
    marker,
    h("span.pin-name", h("strong", name), control && h("span", capitalize(control))),
  );
}

function renderPlaceCard({ name, control, notes, paths, here }, marker) {
  return h(
    "li.card.stack",
    { key: name },
    h("div.row", marker, h("h3", name), here && h("span.tag", "You are here")),
    control && h("p", "Held by ", h("strong", capitalize(control))),
    notes.length > 0 && h("p", notes.map(capitalize).join(" · ")),
    paths.length > 0 && h("p.muted", `Paths to ${paths.join(", ")}`),
  );
}
