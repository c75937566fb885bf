// A connection to one campaign that detects its own loss and reopens itself.

import { HttpTunnel } from "./tunnel.js";

const PING_INTERVAL_MS = 2000;
const MAX_SILENT_INTERVALS = 4;
const RECONNECT_DELAY_MS = 2000;

function openWebSocket(campaignUrl) {
  const socket = new WebSocket(`${campaignUrl}/live`.replace("http", "ws"));
  socket.binaryType = "arraybuffer";
  return socket;
}

const openTunnel = (campaignUrl) => new HttpTunnel(`${campaignUrl}/tunnel`);

/**
 * Tries a WebSocket, then the HTTP tunnel, and repeats until it is closed. `handlers` has
 * `onOpen()`, `onMessage(data)` and `onLoss()`, which also follows each failed round of attempts.
 */
export class Connection {
  #campaignUrl;
  #handlers;
  #transport = null;
  #isOpen = false;
  #pingTimer = null;
  #reconnectTimer = null;

  constructor(campaignUrl, handlers) {
    this.#campaignUrl = campaignUrl;
    this.#handlers = handlers;
    this.#openTransport(openWebSocket);
  }

  /** Send `message`, an ArrayBuffer as binary and anything else as JSON. Drop it if not open. */
  send(message) {
    if (!this.#isOpen) return;
    this.#transport.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
  }

  /** Close the transport without reopening it or calling a handler. */
  close() {
    clearInterval(this.#pingTimer);
    clearTimeout(this.#reconnectTimer);
    const transport = this.#transport;
    this.#transport = null;
    this.#isOpen = false;
    if (!transport) return;
    transport.onopen = transport.onmessage = transport.onclose = null;
    transport.close();
  }

  #openTransport(open) {
    const handleFailure = () => {
      const wasRefused = !this.#isOpen && open === openWebSocket;
      this.close();
      if (wasRefused) return this.#openTransport(openTunnel);
      this.#reconnectTimer = setTimeout(
        () => this.#openTransport(openWebSocket),
        RECONNECT_DELAY_MS,
      );
      this.#handlers.onLoss();
    };
    try {
      this.#transport = open(this.#campaignUrl);
    } catch {
      return handleFailure();
    }
    // Intervals are counted, not timed, so that a suspended tab is not taken for a silent server.
    let silentIntervals = 0;
    this.#pingTimer = setInterval(() => {
      if (++silentIntervals >= MAX_SILENT_INTERVALS) handleFailure();
      else this.send({ type: "ping" });
    }, PING_INTERVAL_MS);
    this.#transport.onclose = handleFailure;
    this.#transport.onopen = () => {
      this.#isOpen = true;
      this.#handlers.onOpen();
    };
    this.#transport.onmessage = ({ data }) => {
      silentIntervals = 0;
      this.#handlers.onMessage(data);
    };
  }
}
