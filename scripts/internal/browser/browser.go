// Package browser drives the built site in real Chromium, for the tests and the benchmark.
//
//	p := browser.Open(t, "#seed=7")
//	p.Press("ArrowLeft", "Ctrl+z")
//	if p.Mirror().Moves != 0 { ... }
//
// Whatever goes wrong fails the test: a command, a wait, an error on the
// console, a request to another origin.
package browser

// T is the part of *testing.T that this package needs.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// Check ends the test on an error.
func Check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}
