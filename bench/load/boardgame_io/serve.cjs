// node serve.cjs PORT [FOLDER]: with a folder, the file store; without, the one in memory.
const { FlatFile, Origins, Server } = require("boardgame.io/server");
const game = require("./game.cjs");

const [port, dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [game], origins: [Origins.LOCALHOST], db });
server.run({ port: { port: Number(port), host: "127.0.0.1" } });
