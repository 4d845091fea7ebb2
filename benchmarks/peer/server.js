// The peer, with a trivial game: node server.js memory | flatfile FOLDER | postgres URL
const { FlatFile, Origins, Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const card = (n) => ({ id: n, owner: n % 4, text: "x".repeat(72) });
const game = {
  name: "trivial",
  setup: () => ({ text: "", cards: Array.from({ length: 40 }, (_, n) => card(n)) }), // 4 KB
  moves: { say: ({ G }, text) => void (G.text = text) },
  turn: { maxMoves: 1 },
  disableUndo: true,
};

const [store, place] = process.argv.slice(2);
const stores = {
  memory: () => undefined,
  flatfile: () => new FlatFile({ dir: place }),
  postgres: () => new PostgresStore(place, { logging: false }),
};
Server({ games: [game], db: stores[store](), origins: [Origins.LOCALHOST] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`at http://127.0.0.1:${appServer.address().port}`));
