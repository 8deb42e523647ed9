// Colyseus with a room for each table: the exchange of baselines/relay.py, with no synchronised state.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const PICKS = 6;

class Table extends Room {
  lead = 5;
  picks = [];

  onCreate() {
    // There is no state to patch, so it should not pay for looking twenty times a second.
    this.patchRate = 60_000;
    this.onMessage("do", (_client, command) => {
      const news = this.take(command);
      if (news) this.broadcast("news", news);
    });
  }

  take(command) {
    if (command.cmd === "answer") {
      this.picks.push(command.value);
      return this.picks.length === PICKS ? { t: "outcome", picks: this.picks } : null;
    }
    if (command.cmd === "turn.start") {
      this.picks = [];
      return { t: "started", prompt: command.id };
    }
    this.lead += command.lead;
    return { t: "lead", lead: this.lead };
  }
}

// It pings as often as uvicorn does, not every three seconds.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 20_000 }), greet: false });
server.define("table", Table);
await server.listen(Number(process.argv[2]), "127.0.0.1", 2048);
