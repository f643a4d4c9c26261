package browser

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"game2048/scripts/internal/site"
)

const axePackage = "axe-core@4.14.1"

// axeScript installs axe-core under .tools on first use.
var axeScript = sync.OnceValues(func() ([]byte, error) {
	root, err := site.Root()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(root, ".tools", axePackage)
	script := filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")
	if _, err := os.Stat(script); err != nil {
		output, err := exec.Command("npm", "install", "--no-audit", "--prefix", dir, axePackage).CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("installing %s, which needs Node.js and npm: %w\n%s", axePackage, err, output)
		}
	}
	return os.ReadFile(script)
})

// AxeViolations lists what axe-core finds wrong with the page's accessibility.
func (p *Page) AxeViolations() []string {
	p.t.Helper()
	if !p.Is("globalThis.axe") {
		script, err := axeScript()
		Check(p.t, err)
		p.Run(string(script) + ";0")
	}
	return Eval[[]string](p, scripts.Call("axe"))
}
