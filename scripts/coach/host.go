package main

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/scripts/internal/site"
)

// hostScript hosts one wasm player under Node. Each line of input is a request in hex; each
// line of output is the reply in hex and the CPU microseconds that it took.
const hostScript = `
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
  if (posted !== "ready") throw new Error("the worker posted " + posted);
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
`

// A host is a wasm player that runs under Node.
type host struct {
	node     *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
}

func startHost(args ...string) (*host, error) {
	node := exec.Command("node", append([]string{"-e", hostScript}, args...)...)
	node.Stderr = os.Stderr
	requests, err := node.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := node.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &host{node, requests, bufio.NewReader(replies)}, node.Start()
}

// startWorker compiles the site's worker into dir, and hosts it.
func startWorker(dir, weights string) (*host, error) {
	program, err := site.Compile("game2048/wasm/worker")
	if err != nil {
		return nil, err
	}
	runtime, err := site.Runtime()
	if err != nil {
		return nil, err
	}
	programPath, runtimePath := filepath.Join(dir, "worker.wasm"), filepath.Join(dir, "wasm_exec.js")
	if err := os.WriteFile(programPath, program, 0o644); err != nil {
		return nil, err
	}
	if err := os.WriteFile(runtimePath, runtime, 0o644); err != nil {
		return nil, err
	}
	return startHost("worker", programPath, runtimePath, weights)
}

func (h *host) stop() {
	h.requests.Close()
	h.node.Wait()
}

func (h *host) call(request string) (reply []byte, cpu time.Duration, err error) {
	fmt.Fprintln(h.requests, request) // if Node is gone, the read says so
	var microseconds int64
	if _, err := fmt.Fscanf(h.replies, "%x %d\n", &reply, &microseconds); err != nil {
		return nil, 0, fmt.Errorf("no reply from Node: %w", err)
	}
	return reply, time.Duration(microseconds) * time.Microsecond, nil
}

// askWorker returns the encoded advice of a hosted worker.
func (h *host) askWorker(q coach.Question) ([]byte, time.Duration, error) {
	return h.call(hex.EncodeToString(q.Encode()))
}

// askPeer returns the move of a hosted peer, on a 4x4 board with tiles up to 32768.
func (h *host) askPeer(board core.Board) (core.Direction, time.Duration, error) {
	reply, cpu, err := h.call(board.String())
	if err != nil {
		return 0, 0, err
	}
	return core.Direction(reply[0]), cpu, nil
}
