// Hosts one wasm player under Node. Each line of input is a request in hex; each
// line of output is the reply in hex and the CPU microseconds that it took.

const fs = require("node:fs");
const readline = require("node:readline");

// The coach's worker, with the globals of a Web Worker.
async function worker(program, runtime, weights) {
  require(runtime);
  let posted;
  globalThis.postMessage = (message) => {
    posted = message;
  };
  globalThis.weights = fs.readFileSync(weights);
  const go = new Go();
  go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  while (posted === undefined) await new Promise(setImmediate);
  if (posted !== "ready") throw new Error(`the worker posted "${posted}"`);
  return (data) => {
    globalThis.onmessage({ data });
    return posted;
  };
}

// A program that exports init() and evaluate(board, direction), where higher is
// better. It takes a board as 16 hex digits and replies with a direction.
async function peer(program) {
  const { exports } = (await WebAssembly.instantiate(program)).instance;
  exports.init();
  return (board) => {
    const values = [0, 1, 2, 3].map((direction) => exports.evaluate(board.readBigUInt64BE(), direction));
    return [values.indexOf(Math.max(...values))];
  };
}

async function serve([kind, program, ...files]) {
  const answer = await { worker, peer }[kind](fs.readFileSync(program), ...files);
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const request = Buffer.from(line, "hex");
    const before = process.cpuUsage();
    const reply = answer(request);
    const { user, system } = process.cpuUsage(before);
    console.log(Buffer.from(reply).toString("hex"), user + system);
  }
}

serve(process.argv.slice(1));
