/** The socket. It reconnects by itself, distrusts a line that only looks open, and keeps the server's clock. */

/** Close codes after which coming back would not help. @type {Record<number, Status>} */
const FINAL = { 4400: "outdated", 4401: "revoked", 4409: "replaced" };
const HEARTBEAT = 5000;
const PATIENCE = 4000;
const PATIENCE_ON_WAKING = 1500;

/** @typedef {"connecting" | "live" | "reconnecting" | "revoked" | "replaced" | "outdated"} Status */

export class Line {
  /** @type {Status} */
  status = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #deadline = 0;
  #retry = 0;
  /** When each unanswered ping left. @type {number[]} */
  #pings = [];
  /** @type {{trip: number, offset: number}[]} */
  #samples = [];
  #offset = 0;
  /** Frames that came before the clock was known, which nobody could have timed. @type {any[] | null} */
  #early = [];
  #token;
  #listener;

  /** @param {string} token @param {{frame: (frame: any) => void, status: () => void}} listener */
  constructor(token, listener) {
    this.#token = token;
    this.#listener = listener;
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
    setInterval(() => this.probe(), HEARTBEAT);
    this.#open();
  }

  /** The server's time, however wrong this device's is. */
  now() {
    return Date.now() + this.#offset;
  }

  /** @param {object} frame */
  send(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  /** Ask for a sign of life, and give the socket up if none comes. */
  probe(patience = PATIENCE) {
    if (this.status !== "live" || (this.#deadline && patience === PATIENCE)) return;
    this.#ping();
    this.#expect(patience);
  }

  #wake() {
    if (Object.values(FINAL).includes(this.status)) return;
    if (!this.#socket) return this.#open();
    this.#samples = [];
    this.probe(PATIENCE_ON_WAKING);
  }

  #ping() {
    this.#pings.push(Date.now());
    this.send({ t: "ping" });
  }

  /** @param {number} patience */
  #expect(patience) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lost(), patience);
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#socket = socket;
    this.#pings = [];
    this.#samples = [];
    this.#early = [];
    // A slow network gets longer each time, or a large table might never arrive.
    this.#expect(PATIENCE + 2000 * Math.min(this.#failures, 4));
    socket.onopen = () => {
      this.send({ t: "hello", v: 1, token: this.#token });
      this.#ping();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.t === "pong") this.#setClock(frame.now);
    else if (this.#early) this.#early.push(frame);
    if (this.#early && !(this.#samples.length && this.#early.length)) return;
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (!this.#early) return this.#listener.frame(frame);
    const early = this.#early;
    this.#early = null;
    this.#failures = 0;
    this.status = "live";
    for (const waiting of early) this.#listener.frame(waiting);
    this.#listener.status();
    this.probe(); // The first pong queued behind the whole view, so it timed the clock poorly.
  }

  /** The quickest of the recent round trips tells the time best. @param {number} now */
  #setClock(now) {
    const trip = Date.now() - (this.#pings.shift() ?? Date.now());
    const offset = now + trip / 2 - Date.now();
    const agreeing = this.#samples.filter((old) => Math.abs(old.offset - offset) <= trip + old.trip);
    this.#samples = [...agreeing.slice(-5), { trip, offset }];
    this.#offset = this.#samples.reduce((best, next) => (next.trip < best.trip ? next : best)).offset;
  }

  /** @param {number} [code] */
  #lost(code = 0) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (this.#socket) {
      // A dead socket may never report its close, so it is not waited for.
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.status = FINAL[code] ?? "reconnecting";
    if (this.status === "reconnecting") {
      const pause = Math.min(200 * 2 ** this.#failures++, 2000);
      this.#retry = setTimeout(() => this.#open(), pause * (0.5 + Math.random() / 2));
    }
    this.#listener.status();
  }
}
