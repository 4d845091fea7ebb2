// One load for both servers. Each table's next move is sent when all its clients have seen the last.
// Clients speak each wire protocol directly and parse nothing, so that the servers set the pace.
// Reads a plan on standard input. Prints "ready" when warm, and then the result.
const net = require("node:net");
const { once } = require("node:events");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const WebSocket = require("ws");

const SEATS = [0, 1, 2, 3];

const open = (url, route, headers) =>
  new WebSocket(`ws${url.slice(4)}${route}`, { headers, skipUTF8Validation: true });

// Resolves when every one of `count` parties has called `arrive`.
class Meeting {
  expect(count) {
    this.missing = count;
    return new Promise((resolve) => (this.done = resolve));
  }
  arrive() {
    if (--this.missing === 0) this.done();
  }
}

async function peerTable({ url }) {
  const post = async (route, body) => {
    const headers = { "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(`${url}/games/trivial/${route}`, request)).json();
  };
  const { matchID } = await post("create", { numPlayers: 4 });
  const meeting = new Meeting();
  const seats = [];
  // All join before any connects, or the peer's slower stores can lose a player's credentials.
  for (const playerID of SEATS.map(String)) {
    const joined = await post(`${matchID}/join`, { playerID, playerName: playerID });
    seats.push({ playerID, credentials: joined.playerCredentials });
  }
  for (const seat of seats) {
    const socket = open(url, "/socket.io/?EIO=4&transport=websocket");
    const emit = (...event) => socket.send(`42/trivial,${JSON.stringify(event)}`);
    const synced = new Promise((resolve) =>
      socket.on("message", (message) => {
        const start = message.toString("latin1", 0, 20);
        if (start.startsWith('42/trivial,["update"')) meeting.arrive();
        else if (start.startsWith('42/trivial,["sync"')) resolve();
        else if (start.startsWith("40")) emit("sync", matchID, seat.playerID, seat.credentials, 4);
        else if (start.startsWith("0")) socket.send("40/trivial,");
        else if (start === "2") socket.send("3");
      }),
    );
    await synced;
    seat.emit = emit;
  }
  return (n) => {
    const { emit, playerID, credentials } = seats[n % 4];
    const payload = { type: "say", args: [`Move ${n}`], playerID, credentials };
    emit("update", { type: "MAKE_MOVE", payload }, n, matchID, playerID);
    return meeting.expect(4);
  };
}

// A kept connection, which calls `answered` after each whole response.
async function connection(url, answered) {
  const { hostname, port } = new URL(url);
  const socket = net.connect({ host: hostname, port, noDelay: true });
  let unread = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    unread = unread.length ? Buffer.concat([unread, chunk]) : chunk;
    const body = unread.indexOf("\r\n\r\n") + 4;
    const head = unread.toString("latin1", 0, body);
    if (body < 4 || unread.length < body + Number(/content-length: (\d+)/.exec(head)[1])) return;
    if (!head.startsWith("HTTP/1.1 200")) throw new Error(`A move was refused: ${unread}`);
    unread = Buffer.alloc(0);
    answered();
  });
  await once(socket, "connect");
  return socket;
}

async function ourTable({ url, pages, script }, { table, seats }) {
  const meeting = new Meeting();
  for (const { seat, token } of seats) {
    const route = pages ? `/tables/${table}/${seat}` : `/api/tables/${table}`;
    const headers = pages
      ? { Cookie: `kingdoms-${table}-${seat}=${token}`, Origin: url }
      : { Authorization: `Bearer ${token}` };
    const socket = open(url, `${route}/live?after=${1e9}`, headers);
    await once(socket, "message");
    socket.on("message", () => meeting.arrive());
  }
  let requests;
  return async (n) => {
    if (!requests?.writable) requests = await connection(url, () => meeting.arrive());
    const chat = { mover: n % 4, action: { type: "chat", text: `Move ${n}` }, seen_by: 4 };
    const { mover, action, seen_by } = script ? script[n] : chat;
    const body = JSON.stringify({ action, id: `${process.pid}-${n}` });
    const head = [
      `POST /api/tables/${table}/actions HTTP/1.1`,
      `Host: ${new URL(url).host}`,
      `Authorization: Bearer ${seats[mover].token}`,
      "Content-Type: application/json",
      `Content-Length: ${Buffer.byteLength(body)}`,
      ...(pages ? ["Prefer: return=minimal"] : []),
    ];
    requests.write(`${head.join("\r\n")}\r\n\r\n${body}`);
    await meeting.expect(seen_by + 1);
  };
}

async function main() {
  const [line] = await once(createInterface({ input: process.stdin }), "line");
  const plan = JSON.parse(line);
  const tables = [];
  for (const table of plan.tables) tables.push(await (table ? ourTable : peerTable)(plan, table));
  const times = [];
  tables.forEach(async (move) => {
    for (let n = 0; n < plan.most_moves; n++) {
      const sent = performance.now();
      await move(n);
      times.push(performance.now() - sent);
    }
  });
  await sleep(plan.warm_up * 1000);
  console.log("ready");
  const [warm, began, used] = [times.length, performance.now(), process.cpuUsage()];
  const over = () => times.length === plan.most_moves * tables.length;
  while (performance.now() - began < plan.seconds * 1000 && !over()) await sleep(20);
  const timed = times.slice(warm).sort((a, b) => a - b);
  const { user, system } = process.cpuUsage(used);
  const seconds = (performance.now() - began) / 1000;
  const median = timed[timed.length >> 1];
  console.log(JSON.stringify({ moves: timed.length, seconds, median, cpu: (user + system) / 1e6 }));
  process.exit(0);
}

main();
