// Roll rendering: each die, each modifier with its reason, the total and the outcome.

import { h } from "../dom.js";
import { formatLabel, formatSigned, renderHiddenText } from "./components.js";

// Cell indexes in a 3x3 grid, in row-major order.
const PIP_CELLS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
const POLYGON_POINTS = {
  4: "20,2 39,37 1,37",
  8: "20,1 39,20 20,39 1,20",
  10: "20,1 39,17 34,30 20,39 6,30 1,17",
  12: "20,1 39,15 32,38 8,38 1,15",
};
const HEXAGON_POINTS = "20,1 37,10 37,30 20,39 3,30 3,10";

/** Return an SVG image of a die with `sides` sides that shows `face`. */
export function renderDie(face, sides = 6) {
  const renderPip = (cell) =>
    h("circle", { cx: 11 + (cell % 3) * 9, cy: 11 + Math.floor(cell / 3) * 9, r: 3.4 });
  const shapes =
    sides === 6 && PIP_CELLS[face]
      ? [h("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 }), PIP_CELLS[face].map(renderPip)]
      : [
          h("polygon", { points: POLYGON_POINTS[sides] ?? HEXAGON_POINTS }),
          h("text", { x: 20, y: sides === 4 ? 32 : 26 }, face),
        ];
  return h(
    "svg.die",
    {
      viewBox: "0 0 40 40",
      role: "img",
      "aria-label": sides === 6 ? face : `${face} on a d${sides}`,
    },
    shapes,
  );
}

/** Return the dice, modifiers, total and outcome of a reply's `roll`. */
export function renderRoll(roll) {
  const modifierLabels = roll.modifiers.map(({ amount, why }) => `${formatSigned(amount)} ${why}`);
  return h(
    "div.roll",
    h(
      "div.dice",
      roll.dice.map((face, index) => renderDie(face, roll.sides[index])),
    ),
    h(
      "div.roll-breakdown",
      h("strong", [roll.who, roll.name || formatLabel(roll.move)].filter(Boolean).join(": ")),
      h("span", [...modifierLabels, roll.called_out && "real dice"].filter(Boolean).join(", ")),
    ),
    h(
      "p.result",
      renderHiddenText("Total "),
      h("strong", roll.total),
      " ",
      h("span", formatLabel(roll.outcome)),
    ),
  );
}

/** Return the dice, total and outcome of `roll` on one line, for a question that follows it. */
export function renderRollSummary({ dice, sides, total, outcome }) {
  return h(
    "p.roll-summary",
    dice.map((face, index) => renderDie(face, sides[index])),
    h("span", { "aria-hidden": true }, "→"),
    h("strong", renderHiddenText("Total "), total),
    " ",
    h("span.outcome", formatLabel(outcome)),
  );
}
