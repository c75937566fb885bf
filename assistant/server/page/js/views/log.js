// The conversation log, oldest turn first.

import { callApi, getCampaignPath } from "../api.js";
import { h } from "../dom.js";
import { isStale } from "../outbox.js";
import { isGm, store, updateStore } from "../store.js";
import { discardTurn, sendMessage, sendTurn } from "../websocket.js";
import { renderButton, renderCommandButton, renderHiddenText } from "./components.js";
import { renderRoll } from "./dice.js";

const PAGE_SIZE = 50;
const WELCOME_EXAMPLE_COUNT = 4;
const MAX_LISTED_CHANGES = 8;
const TIME_FORMAT = new Intl.DateTimeFormat([], { timeStyle: "short" });

/** Return the logged turns and transient replies that have text, in chronological order. */
export function getTimeline() {
  const getSortKey = (entry) => entry.turn ?? entry.precedingTurn + 0.5;
  const entries = [...store.log, ...store.transientReplies].filter(
    ({ reply }) => reply.text || reply.detail,
  );
  return entries.sort((a, b) => getSortKey(a) - getSortKey(b));
}

/** Return the log, followed by the turns in the outbox. */
export function renderLog() {
  const entries = getTimeline();
  const hasRolled = entries.some(({ reply }) => reply.roll);
  // On a phone, a question hides the log unless something has happened since it was asked.
  const latestTurn = entries.at(-1)?.turn;
  const hasNews =
    (store.outbox.length > 0 && !store.isConnected) ||
    store.state.questions.every(({ turn }) => turn !== latestTurn);
  return h(
    "section.log",
    { "aria-label": "Log", "data-switch-group": "Log", tabindex: 0, class: hasNews && "has-news" },
    h(
      "div.stack",
      h("h2.visually-hidden", "Log"),
      !hasRolled && store.log.length < PAGE_SIZE && renderWelcome(),
      store.log.length >= PAGE_SIZE &&
        !store.log[0].first &&
        renderButton("quiet small", loadEarlierTurns, "Show earlier turns"),
      h(
        "ol.stack",
        entries.map((entry) => renderTurn(entry, entry === entries.at(-1))),
        store.outbox.map(renderUnsentTurn),
      ),
    ),
  );
}

async function loadEarlierTurns() {
  const earlierEntries = await callApi(
    "GET",
    `${getCampaignPath()}/log?limit=${PAGE_SIZE}&before=${store.log[0].turn}`,
  );
  const [oldest, ...rest] = [...earlierEntries, ...store.log];
  updateStore({ log: [{ ...oldest, first: earlierEntries.length < PAGE_SIZE }, ...rest] });
}

function renderWelcome() {
  return h(
    "div.welcome",
    h("h3", "Say what happens"),
    h(
      "p",
      "Press Talk and speak, or type. With ",
      h("strong", "Open mic"),
      ` on, just play, and start with “${store.caller.wake_word}” when you want an answer.`,
    ),
    renderExamples(WELCOME_EXAMPLE_COUNT),
  );
}

/** Return up to `limit` example sentences as buttons, or all of them if `limit` is omitted. */
export const renderExamples = (limit) =>
  h(
    "ul.examples",
    { "aria-label": "Things to try" },
    store.state.examples
      .slice(0, limit)
      .map((sentence) => h("li", renderButton("example", () => sendTurn(sentence), sentence))),
  );

function renderTurn({ turn, id, at: timestamp, speaker, reply, undone }, isLast) {
  return h(
    "li.turn",
    { key: turn ?? `transient${id}`, class: undone && "undone" },
    h(
      "p.utterance",
      speaker && [h("strong", speaker), " "],
      h("span", reply.heard),
      " ",
      undone && h("span.tag", "Undone"),
      reply.private && h("span.tag", "Private"),
      timestamp && h("time", { datetime: timestamp }, TIME_FORMAT.format(new Date(timestamp))),
    ),
    h(
      "div.answer",
      reply.roll && renderRoll(reply.roll),
      reply.text && h("p.reply-text", reply.text),
      reply.detail && h("p.detail", reply.detail),
      renderChanges(reply),
      isLast && !undone && reply.roll && renderCorrections(reply),
    ),
  );
}

function renderUnsentTurn(entry) {
  const { message, label } = entry;
  const needsConfirmation = isStale(entry);
  const labelSuffix = renderHiddenText(`: ${label}`);
  return h(
    "li.turn.unsent",
    { key: message.request_id },
    h("p.utterance", h("span", label)),
    (needsConfirmation || !store.isConnected) &&
      h(
        "p.row",
        h("span.tag", needsConfirmation ? "Unsent, from earlier" : "Waiting to send"),
        store.isConnected &&
          renderButton("small", () => sendMessage(message), "Send now", labelSuffix),
        renderButton("quiet small", () => discardTurn(message.request_id), "Discard", labelSuffix),
      ),
  );
}

/**
 * Return a reply's numeric sheet changes, or false if they are redundant or too many.
 * Without a roll, the reply text already states a single change.
 */
function renderChanges({ changes, roll }) {
  const numericChanges = changes.filter(({ label }) => label);
  const renderChange = ({ who, label, before, after }) =>
    h(
      "li",
      `${who}: ${label} `,
      before ?? 0,
      h("span", { "aria-hidden": true }, " → "),
      renderHiddenText(" to "),
      after,
    );
  const shouldList =
    numericChanges.length > (roll ? 0 : 1) && numericChanges.length <= MAX_LISTED_CHANGES;
  return (
    shouldList && h("ul.changes", { "aria-label": "Changes" }, numericChanges.map(renderChange))
  );
}

function renderCorrections({ candidates, roll }) {
  const alternatives = candidates.filter(({ id }) => id !== roll.move);
  return (
    alternatives.length > 0 &&
    (isGm() || roll.who === store.caller.seat) &&
    h(
      "div.row.alternatives",
      h("span.muted", "No, I meant"),
      alternatives.map(({ id, name }) =>
        renderCommandButton("small", { type: "correct_move", move: id }, name),
      ),
    )
  );
}
