// Package e2e plays the built site in real Chromium.
package e2e

import (
	"testing"

	"game2048/scripts/internal/browser"
)

func TestMain(m *testing.M) {
	defer browser.Shutdown()
	m.Run()
}
