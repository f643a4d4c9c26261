package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"

	"game2048/scripts/internal/browser"
)

// start runs a program until the job ends.
func start(t browser.T, program *exec.Cmd) {
	if err := program.Start(); err != nil {
		t.Fatalf("%v: install firefox-esr, webkit2gtk-driver, xvfb and libgl1-mesa-dri", err)
	}
	t.Cleanup(func() {
		program.Process.Signal(os.Interrupt)
		program.Wait()
	})
}

// startOnScreen runs a program with a screen and a home folder of its own, and
// connects to the port that it was told to listen on.
func startOnScreen(t browser.T, program *exec.Cmd, port int) net.Conn {
	screen := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24")
	announced, err := screen.StdoutPipe()
	browser.Check(t, err)
	start(t, screen)
	var display string
	_, err = fmt.Fscan(announced, &display)
	browser.Check(t, err)

	program.Env = append(os.Environ(), "DISPLAY=:"+display, "WAYLAND_DISPLAY=", "HOME="+t.TempDir(), "LANG=C.UTF-8")
	start(t, program)
	var connection net.Conn
	eventually(func() bool {
		connection, err = net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		return err == nil
	})
	browser.Check(t, err)
	t.Cleanup(func() { connection.Close() })
	return connection
}

func freePort(t browser.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	browser.Check(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}
