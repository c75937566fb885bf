// A stand-in for WebSocket that uses an event stream and POST requests. Some browsers refuse a
// WebSocket to a self-signed certificate. assistant/server/tunnel.py describes the format.

const MAX_BATCH_CHARACTERS = 48_000;

const encodeAudio = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer)));
const decodeAudio = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer;

/** Has the members of WebSocket that connection.js uses. */
export class HttpTunnel {
  #events;
  #postUrl;
  #queuedLines = [];
  #isPosting = false;

  constructor(url) {
    this.#events = new EventSource(url);
    this.#events.addEventListener("tunnel", ({ data: id }) => {
      this.#postUrl = `${url}/${id}`;
      this.onopen?.();
    });
    this.#events.onmessage = ({ data }) =>
      this.onmessage?.({ data: data.startsWith("{") ? data : decodeAudio(data) });
    this.#events.onerror = () => this.close();
  }

  send(data) {
    this.#queuedLines.push(typeof data === "string" ? data : encodeAudio(data));
    if (!this.#isPosting) this.#postQueuedLines();
  }

  close() {
    this.#events.close();
    this.#queuedLines = [];
    this.onclose?.();
  }

  /** Post one batch at a time, which keeps the frames in order. */
  async #postQueuedLines() {
    this.#isPosting = true;
    while (this.#queuedLines.length) {
      const request = fetch(this.#postUrl, { method: "POST", body: this.#takeBatch() });
      const response = await request.catch(() => null);
      if (!response?.ok) this.close();
    }
    this.#isPosting = false;
  }

  #takeBatch() {
    let batch = this.#queuedLines.shift();
    while (batch.length + this.#queuedLines[0]?.length < MAX_BATCH_CHARACTERS)
      batch += `\n${this.#queuedLines.shift()}`;
    return batch;
  }
}
