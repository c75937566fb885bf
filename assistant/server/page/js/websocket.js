// The live protocol of one campaign. A turn stays in the outbox, across closed tabs and server
// restarts, until the server replies to it. Its request id makes resending idempotent.

import { announce, reportError } from "./announcer.js";
import { callApi, getCampaignPath, UserFacingError } from "./api.js";
import { Connection } from "./connection.js";
import { addToOutbox, isStale, loadOutbox, removeFromOutbox } from "./outbox.js";
import { cancelPlayback, canPlayAudio, enqueueAudio, playChime } from "./playback.js";
import { store, subscribe, updateStore } from "./store.js";

const LISTENING_TIMEOUT_MS = 8000;
const TERMINAL_STATUS_CODES = [401, 403, 404];

let connection = null;
let speechSampleRate = 0;
let listeningTimer = null;
const announcedTurns = new Set();
const pendingResults = new Map(); // The deferred result of sendCommand(), by request id.

/** Restore the outbox of campaign `store.campaignId` and open its connection. */
export function connect() {
  announcedTurns.clear();
  loadOutbox();
  connection = new Connection(new URL(`api/${getCampaignPath()}`, location.href), {
    onOpen: handleOpen,
    onMessage: handleMessage,
    onLoss: handleLoss,
  });
}

/** Close the connection without reopening it, and cancel playback. */
export function disconnect() {
  connection?.close();
  connection = null;
  cancelPlayback();
}

/** Send `message`, an ArrayBuffer as binary and anything else as JSON. Drop it if disconnected. */
export const sendMessage = (message) => connection?.send(message);

/**
 * Add `text` to the outbox as a turn, and send it if connected.
 * @throws {UserFacingError} If `text` is too long. Nothing is queued, so the form keeps its input.
 */
export function sendTurn(text) {
  const maxLength = store.caller.longest_turn;
  if (text.length > maxLength)
    throw new UserFacingError(
      `A turn can have ${maxLength.toLocaleString("en")} characters at most: shorten it.`,
    );
  enqueueTurn({ type: "say", text }, text);
}

/**
 * Add the typed `command` to the outbox, unless an equal one is there already. The log shows
 * `label` until the reply arrives. The commands are defined in dialogue/structured_input.py.
 * @returns {Promise<{text: string, field?: string} | null>} The refusal, or null on success.
 */
export function sendCommand(command, label) {
  const isEqual = (entry) =>
    !isStale(entry) && JSON.stringify(entry.message.command) === JSON.stringify(command);
  const entry = store.outbox.find(isEqual) ?? enqueueTurn({ type: "command", command }, label);
  const { request_id } = entry.message;
  if (!pendingResults.has(request_id)) pendingResults.set(request_id, createDeferred());
  return pendingResults.get(request_id).promise;
}

function createDeferred() {
  const deferred = {};
  deferred.promise = new Promise((resolve) => (deferred.resolve = resolve));
  return deferred;
}

function enqueueTurn(message, label) {
  const entry = addToOutbox(message, label);
  updateStore({ errorMessage: "" });
  sendMessage(entry.message);
  return entry;
}

/** Remove the turn `requestId` from the outbox without sending it again. */
export const discardTurn = (requestId) => settleTurn(requestId, { text: "It was not sent." });

/** Cancel local playback and tell the server to stop streaming speech. */
export function interruptSpeech() {
  cancelPlayback();
  sendMessage({ type: "hush" });
}

function handleOpen() {
  if (store.state) announce("Connected again.");
  sendVoiceOptions();
  for (const entry of store.outbox) if (!isStale(entry)) sendMessage(entry.message);
  updateStore({ isConnected: true });
}

/**
 * Report the loss, and stop reconnecting if access is denied.
 * Browsers hide why a handshake failed, so a plain request gets the status.
 */
async function handleLoss() {
  if (store.isConnected) announce("Connection lost. Turns will be sent when it is back.");
  cancelPlayback();
  updateStore({ isConnected: false });
  const lostConnection = connection;
  const probeError = await callApi("GET", getCampaignPath()).then(
    () => null,
    (error) => error,
  );
  if (connection !== lostConnection || !probeError?.status) return;
  if (TERMINAL_STATUS_CODES.includes(probeError.status)) {
    disconnect();
    updateStore({ state: null });
  }
  if (probeError.message !== store.errorMessage) reportError(probeError.message);
}

function handleMessage(data) {
  if (data instanceof ArrayBuffer) return enqueueAudio(data, speechSampleRate);
  const message = JSON.parse(data);
  messageHandlers[message.type]?.(message);
}

// Handlers by message type. The messages are defined in assistant/server/messages.py.
const messageHandlers = {
  /** Replace the state. `log` has the latest entries, so older loaded entries are retained. */
  state({ state, log }) {
    const overlapIndex = store.log.findIndex((entry) => entry.turn === log[0]?.turn);
    applyState(state, [...store.log.slice(0, Math.max(overlapIndex, 0)), ...log]);
  },
  /**
   * Merge the changed fields and log entries. In `characters` and `npcs`, an unchanged sheet
   * arrives as its name and is restored from the previous state.
   */
  update({ state: changedFields, log }) {
    const state = { ...store.state, ...changedFields };
    for (const kind of ["characters", "npcs"]) {
      const sheetsByName = new Map(store.state[kind].map((sheet) => [sheet.name, sheet]));
      state[kind] = state[kind].map((sheet) => sheetsByName.get(sheet) ?? sheet);
    }
    applyState(state, [
      ...new Map([...store.log, ...log].map((entry) => [entry.turn, entry])).values(),
    ]);
  },
  /**
   * Announce the reply to any speaker's turn. If `reply.turn` is null the server did not log it,
   * so it is stored as a transient reply, to be displayed after `precedingTurn`.
   */
  reply({ reply, request_id, speaker, aloud, own_speech: isOwnSpeech }) {
    settleTurn(request_id, reply.refusal);
    if (isOwnSpeech) updateStore({ isAwaitingCommand: false });
    if (!reply.text && !reply.detail) return;
    if (aloud && canPlayAudio()) announcedTurns.add(reply.turn);
    else announceReply(reply);
    if (reply.turn !== null) return;
    const precedingTurn = Math.max(0, store.state?.turn ?? 0, ...announcedTurns);
    updateStore({
      transientReplies: [
        ...store.transientReplies,
        { precedingTurn, speaker, reply, id: store.transientReplies.length },
      ],
    });
  },
  microphone: ({ holder }) => updateStore({ microphoneOwner: holder }),
  talk_ended: () => updateStore({ isPushToTalkActive: false }),
  microphone_closed() {
    updateStore({ isMicrophoneOpen: false });
    announce("Open mic is off here.");
  },
  listening() {
    playChime();
    updateStore({ isAwaitingCommand: true });
    clearTimeout(listeningTimer);
    listeningTimer = setTimeout(
      () => updateStore({ isAwaitingCommand: false }),
      LISTENING_TIMEOUT_MS,
    );
  },
  speech({ rate }) {
    speechSampleRate = rate;
  },
  hush: cancelPlayback,
  error({ detail, request_id }) {
    settleTurn(request_id, { text: detail });
    reportError(detail);
  },
};

function applyState(state, log) {
  if (store.state) announceUpdates(state, log);
  updateStore({ state, log, caller: { ...store.caller, seat: state.seat } });
}

function announceReply({ turn, text, detail }) {
  if (turn !== null && announcedTurns.has(turn)) return;
  announcedTurns.add(turn);
  if (text || detail) announce(text || detail);
}

/**
 * Announce new turns in `log` and, if enabled, new suggestions in `state`.
 * Turns from a terminal or from while disconnected arrive in the log with no reply message.
 */
function announceUpdates(state, log) {
  for (const entry of log) if (entry.turn > store.state.turn) announceReply(entry.reply);
  if (!store.options.announceSuggestions) return;
  const formatSuggestion = ({ who, candidates }) =>
    `Suggested for ${who ?? "someone"}: ${candidates[0]?.name}.`;
  const previousLines = store.state.suggestions.map(formatSuggestion);
  state.suggestions
    .map(formatSuggestion)
    .filter((line) => !previousLines.includes(line))
    .forEach(announce);
}

function settleTurn(requestId, refusal) {
  if (!requestId) return;
  removeFromOutbox(requestId);
  pendingResults.get(requestId)?.resolve(refusal);
  pendingResults.delete(requestId);
}

function sendVoiceOptions() {
  sendMessage({ type: "voice", speak: store.options.speak, earphones: store.options.earphones });
}

subscribe((changes) => changes.options && sendVoiceOptions());
