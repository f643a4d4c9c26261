package browser

import (
	"embed"
	"encoding/json"
	"strings"
)

// Scripts are the JavaScript files in an embedded folder named js, where the
// linter sees them. Each holds one arrow function.
//
//	//go:embed js
//	var scriptFiles embed.FS
//	var scripts = browser.Scripts{Files: scriptFiles}
//
//	p.Run(scripts.Call("burst", directions, gap)) // js/burst.js
type Scripts struct{ Files embed.FS }

// Call is the JavaScript expression that calls the function in js/NAME.js with these values.
func (s Scripts) Call(name string, args ...any) string {
	source, err := s.Files.ReadFile("js/" + name + ".js")
	if err != nil {
		panic(err)
	}
	literals := make([]string, len(args))
	for i, arg := range args {
		literals[i] = Quote(arg)
	}
	return "(" + strings.TrimRight(string(source), ";\r\n") + ")(" + strings.Join(literals, ", ") + ")"
}

//go:embed js
var scriptFiles embed.FS

var scripts = Scripts{scriptFiles}

// Quote writes a Go value as a JavaScript literal.
func Quote(value any) string {
	literal, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(literal)
}

// Query is the JavaScript for the first element that matches the selector.
func Query(selector string) string { return "document.querySelector(" + Quote(selector) + ")" }
