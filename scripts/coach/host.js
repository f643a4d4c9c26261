// Hosts one wasm player under Node. Each line of input is a request in hex; each
// line of output is the reply in hex and the CPU microseconds that it took.

const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { pathToFileURL } = require("node:url");

let deliver;
globalThis.self = globalThis;
globalThis.postMessage = (message) => deliver(message);

// Resolves to the next message that the player posts after the action.
function posted(action) {
  return new Promise((resolve) => {
    deliver = resolve;
    action();
  });
}

// The coach's worker, which takes a question and replies with advice.
async function worker(program, runtime, weights) {
  require(runtime);
  globalThis.loadWeights = (name, done) => fs.promises.readFile(path.join(weights, `${name}.bin`)).then(done);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(program), go.importObject);
  await posted(() => go.run(instance));
  return async (data) => {
    const reply = await posted(() => globalThis.onmessage({ data }));
    if (typeof reply === "string") throw new Error(`the worker posted ${reply}`);
    return reply;
  };
}

// Each peer takes a board as 16 hex digits and replies with a direction.

// ziap/2048-ai exports init() and evaluate(board, direction), where higher is better.
async function ziap(program) {
  const { exports } = (await WebAssembly.instantiate(fs.readFileSync(program))).instance;
  exports.init();
  return (board) => {
    const values = [0, 1, 2, 3].map((direction) => exports.evaluate(board.readBigUInt64BE(), direction));
    return [values.indexOf(Math.max(...values))];
  };
}

// 2048EndgameTablebase is a module worker, whose moves 1 to 4 are left, right, up and down.
async function tablebase(script) {
  console.log = () => {};
  await posted(() => import(pathToFileURL(script)));
  return async (board) => {
    const data = { type: "calculate", board_encoded: board.toString("hex") };
    const reply = await posted(() => globalThis.onmessage({ data }));
    return [[3, 1, 0, 2][reply.best_move - 1]];
  };
}

async function serve([kind, ...paths]) {
  const answer = await { worker, ziap, tablebase }[kind](...paths);
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const request = Buffer.from(line, "hex");
    const before = process.cpuUsage();
    const reply = await answer(request);
    const { user, system } = process.cpuUsage(before);
    process.stdout.write(`${Buffer.from(reply).toString("hex")} ${user + system}\n`);
  }
}

serve(process.argv.slice(1));
