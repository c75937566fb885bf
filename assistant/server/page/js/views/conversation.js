// The conversation pane: the log, open prompts, and text and voice input.

import { h } from "../dom.js";
import {
  latchPushToTalk,
  setMicrophoneOpen,
  startPushToTalk,
  stopPushToTalk,
} from "../microphone.js";
import { isGm, store } from "../store.js";
import { interruptSpeech, sendCommand, sendTurn } from "../websocket.js";
import { createSubmitHandler, renderHiddenText, renderIcon } from "./components.js";
import { renderLog } from "./log.js";
import { renderPrompts } from "./prompts.js";
import { renderTrackSummary } from "./sheets.js";

const HOLD_THRESHOLD_MS = 600;

let pressTimestamp = 0;

/** Return the conversation pane, with a track summary for a player's seat. */
export function renderConversation() {
  return h(
    "div.conversation",
    !isGm() && renderTrackSummary(),
    renderLog(),
    renderPrompts(),
    renderComposer(),
  );
}

function renderComposer() {
  const onsubmit = createSubmitHandler(({ text }, form) => {
    if (text.trim()) sendTurn(text);
    form.reset();
  });
  const placeholder = isGm() ? "Type what someone does" : "Type what you do";
  return h(
    "section.composer",
    { "aria-label": "Talk or type", "data-switch-group": "Talk or type" },
    h(
      "form.row",
      { onsubmit },
      h(
        "label.field",
        renderHiddenText("Message"),
        h("input", { name: "text", placeholder, autocomplete: "off", enterkeyhint: "send" }),
      ),
      h("button", "Send"),
      store.isPlayingSpeech && renderToolButton("stop", "Hush", interruptSpeech),
    ),
    h(
      "div.row.tools",
      renderTalkButton(),
      renderOpenMicrophoneButton(),
      renderToolButton("undo", "Undo", () => sendCommand({ type: "undo" }, "Undo")),
      renderToolButton("redo", "Redo", () => sendCommand({ type: "redo" }, "Redo")),
    ),
  );
}

const renderToolButton = (iconName, name, onclick) =>
  h(
    "button.quiet.tool",
    { key: name, title: name, onclick },
    renderIcon(iconName),
    h("span", name),
  );

const togglePushToTalk = () => (store.isPushToTalkActive ? stopPushToTalk() : startPushToTalk());

/**
 * Return the push-to-talk button. A long press ends the turn on release. After a tap, a key press
 * or a switch, the server detects the end of the turn.
 */
function renderTalkButton() {
  const onpointerdown = (event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    pressTimestamp = event.timeStamp;
    togglePushToTalk();
  };
  const onpointerup = (event) => {
    if (store.isPushToTalkActive && event.timeStamp - pressTimestamp > HOLD_THRESHOLD_MS)
      stopPushToTalk();
    else latchPushToTalk();
  };
  // The pointer handlers cover pointer clicks. A click with detail 0 comes from a key or a switch.
  const onclick = (event) => {
    if (event.detail > 0) return;
    togglePushToTalk();
    latchPushToTalk();
  };
  return h(
    "button.primary.talk",
    {
      "aria-pressed": store.isPushToTalkActive,
      onpointerdown,
      onpointerup,
      onpointercancel: onpointerup,
      onclick,
    },
    renderIcon(store.isPushToTalkActive ? "stop" : "microphone"),
    "Talk",
  );
}

function renderOpenMicrophoneButton() {
  const { isMicrophoneOpen: isOpen, microphoneOwner, caller } = store;
  // Only the GM can take the open microphone from somebody else.
  const isAvailable = isOpen || isGm() || [null, caller.seat].includes(microphoneOwner);
  return (
    isAvailable &&
    h(
      "button.toggle",
      { "aria-pressed": isOpen, onclick: () => setMicrophoneOpen(!isOpen) },
      "Open mic",
    )
  );
}
