// Microphone capture, active only during push-to-talk or while this device is the open microphone.

import { announce, reportError } from "./announcer.js";
import { getAudioContext } from "./playback.js";
import { store, subscribe, updateStore } from "./store.js";
import { interruptSpeech, sendMessage } from "./websocket.js";

const METER_MAX_AMPLITUDE = 12_000;
const ERROR_MESSAGES = {
  NotAllowedError:
    "The browser is blocking the microphone: allow it for this page, or type instead.",
  NotFoundError: "This device has no microphone: plug one in, or type instead.",
};

let capturePromise = null;
let pressPromise = null;

/** Make this device the open microphone if `isOpen`, or else stop, and notify the server. */
export async function setMicrophoneOpen(isOpen) {
  if (isOpen) await acquireMicrophone({ isMicrophoneOpen: true });
  else updateStore({ isMicrophoneOpen: false });
  sendMicrophoneState();
}

/** Claim the open microphone only while audio flows, so that every indicator is true. */
const sendMicrophoneState = () =>
  sendMessage({
    type: "microphone",
    open: store.isMicrophoneOpen && store.captureState === "live",
    rate: getAudioContext().sampleRate,
  });

/** Interrupt the assistant's speech and start a push-to-talk turn. */
export function startPushToTalk() {
  interruptSpeech();
  pressPromise = acquireMicrophone({ isPushToTalkActive: true }).then(
    () => store.isPushToTalkActive && sendTalkAction("press"),
  );
}

/** Keep the current push-to-talk turn open until the server detects its end. */
export async function latchPushToTalk() {
  await pressPromise;
  if (store.isPushToTalkActive) sendTalkAction("latch");
}

/** End the push-to-talk turn. */
export function stopPushToTalk() {
  updateStore({ isPushToTalkActive: false });
  sendTalkAction("release");
}

const sendTalkAction = (action) =>
  sendMessage({ type: "talk", action, rate: getAudioContext().sampleRate });

/** Apply `storeChanges` and start capture if it is not running. Report a failure to the user. */
async function acquireMicrophone(storeChanges) {
  if (!store.isConnected) return reportError("Sayroll is not connected: try again in a moment.");
  const captureState = capturePromise ? store.captureState : "starting";
  updateStore({ ...storeChanges, captureState, errorMessage: "" });
  try {
    await (capturePromise ??= startCapture());
  } catch (error) {
    updateStore({ isPushToTalkActive: false, isMicrophoneOpen: false });
    reportError(
      ERROR_MESSAGES[error.name] ??
        "The microphone would not start: close other programs that use it.",
    );
  }
}

/** Stream microphone frames to the server, and return a function that stops the stream. */
async function startCapture() {
  const context = getAudioContext();
  await context.audioWorklet.addModule(new URL("capture-worklet.js", import.meta.url));
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true } });
  const captureNode = new AudioWorkletNode(context, "capture", {
    numberOfOutputs: 0,
    channelCount: 1,
    channelCountMode: "explicit",
  });
  captureNode.port.onmessage = ({ data }) => {
    sendMessage(data.buffer);
    showInputLevel(Math.max(...data) / METER_MAX_AMPLITUDE);
  };
  const source = context.createMediaStreamSource(stream);
  source.connect(captureNode);
  const [track] = stream.getTracks();
  const listeners = new AbortController();
  watchCapture(context, track, listeners.signal);
  holdWakeLock(listeners.signal);
  return () => {
    listeners.abort();
    source.disconnect();
    captureNode.port.close();
    track.stop();
    showInputLevel(0);
  };
}

/**
 * Keep `store.captureState` true to `context` and `track` until `signal` aborts. A screen lock or a
 * call suspends the one or mutes the other, and a browser may resume only after a gesture.
 */
function watchCapture(context, track, signal) {
  const updateCaptureState = () => {
    if (!isCaptureRequested()) return;
    const isLive = context.state === "running" && !track.muted;
    updateStore({ captureState: isLive ? "live" : "suspended" });
  };
  const handleChange = () => {
    const wasLive = store.captureState === "live";
    updateCaptureState();
    if (store.isMicrophoneOpen) sendMicrophoneState();
    if (!wasLive || store.captureState !== "suspended") return;
    announce("The microphone is asleep.");
    if (store.isPushToTalkActive) stopPushToTalk();
    context.resume();
  };
  const handleEnd = () => {
    stopPushToTalk();
    setMicrophoneOpen(false);
    reportError("The microphone has stopped: check that it is plugged in, and turn it on again.");
  };
  context.addEventListener("statechange", handleChange, { signal });
  for (const type of ["mute", "unmute"]) track.addEventListener(type, handleChange, { signal });
  track.addEventListener("ended", handleEnd, { signal });
  for (const type of ["visibilitychange", "pointerup", "keyup"])
    addEventListener(type, () => context.resume(), { signal, capture: true });
  updateCaptureState();
}

/** Keep the screen on until `signal` aborts. The browser ends a lock when the page is hidden. */
function holdWakeLock(signal) {
  const requestLock = async () => {
    // A refusal, as in battery saver mode or on a hidden page, leaves the microphone usable.
    const wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) wakeLock?.release();
    else signal.addEventListener("abort", () => wakeLock?.release());
  };
  document.addEventListener("visibilitychange", requestLock, { signal });
  requestLock();
}

function releaseMicrophone() {
  capturePromise?.then(
    (stopCapture) => stopCapture(),
    () => {},
  );
  capturePromise = null;
  if (store.captureState !== "off") updateStore({ captureState: "off" });
}

const isCaptureRequested = () => store.isPushToTalkActive || store.isMicrophoneOpen;

function showInputLevel(level) {
  document.querySelector(".mic-state")?.style.setProperty("--level", Math.min(1, level).toFixed(2));
}

subscribe((changes) => {
  // The open microphone resumes after a reconnect. A push-to-talk turn cannot.
  if (changes.isConnected && store.isMicrophoneOpen) setMicrophoneOpen(true);
  if (changes.isConnected === false && store.isPushToTalkActive)
    updateStore({ isPushToTalkActive: false });
  if (changes.state === null && store.isMicrophoneOpen) updateStore({ isMicrophoneOpen: false });
  if (!isCaptureRequested()) releaseMicrophone();
});
