package e2e

import (
	"embed"

	"game2048/scripts/internal/browser"
)

//go:embed js
var scriptFiles embed.FS

// scripts are what the tests run in the page.
var scripts = browser.Scripts{Files: scriptFiles}
