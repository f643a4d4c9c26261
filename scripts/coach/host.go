package main

import (
	"bufio"
	_ "embed"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"game2048/core/coach"
	"game2048/scripts/internal/site"
)

//go:embed host.js
var hostScript string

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
