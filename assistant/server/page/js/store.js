// The page's observable state. Change it with updateStore(), which notifies subscribers.

const DEFAULT_OPTIONS = {
  theme: "system",
  speak: "asked",
  earphones: false,
  announceSuggestions: false,
  scanning: false,
  scanSeconds: 1.5,
};

/** The store fields that are reset when the open campaign changes. */
export const INITIAL_CAMPAIGN_STATE = {
  state: null, // The campaign state that the server last sent.
  log: [],
  transientReplies: [], // Replies that changed no state, which the server does not log.
  outbox: [], // Turns that the server has not replied to yet.
  selections: {},
  openForm: null,
  formDrafts: {},
  rules: null,
  ruleMatches: null,
  story: { search: "" }, // Also `recaps`, `notes` and `noteLimit`, once the view has loaded.
  dismissedPromptTurn: null, // The turn whose GM prompt has been dismissed on this device.
  invitations: [],
  isConnected: false,
  isPlayingSpeech: false,
  isPushToTalkActive: false,
  isMicrophoneOpen: false, // This device is the campaign's open microphone.
  captureState: "off", // "off", "starting", "live" or "suspended". Only "live" delivers audio.
  isAwaitingCommand: false, // The wake word was detected, and no command has followed yet.
  microphoneOwner: null, // The name of the client that has the campaign's open microphone.
};

export const store = {
  ...INITIAL_CAMPAIGN_STATE,
  caller: null, // The response of GET api/me: this client's seat and the server's settings.
  games: [],
  campaigns: [],
  campaignEdit: null, // The campaign list's open rename or delete form, as { id, action }.
  campaignId: null,
  view: "play",
  errorMessage: "",
  options: { ...DEFAULT_OPTIONS, ...JSON.parse(localStorage.getItem("sayroll.options")) },
};

const subscribers = [];

/** Call `subscriber` with the changed fields after every store update. */
export function subscribe(subscriber) {
  subscribers.push(subscriber);
}

/** Merge `changes` into the store and notify the subscribers synchronously. */
export function updateStore(changes) {
  Object.assign(store, changes);
  for (const subscriber of subscribers) subscriber(changes);
}

/** Set the device option `name` to `value` and persist it in localStorage. */
export function setOption(name, value) {
  const options = { ...store.options, [name]: value };
  localStorage.setItem("sayroll.options", JSON.stringify(options));
  updateStore({ options });
}

/** Return true if this client is the GM rather than a player's seat. */
export const isGm = () => store.caller.seat === null;
