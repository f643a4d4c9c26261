package phrase

import (
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// inUse finds every constant that any package of the game uses as a Phrase. It
// also holds each call to as many arguments as its phrase has places.
func inUse(t *testing.T) []Phrase {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{
		Mode: packages.NeedFiles | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo,
		Env:  append(os.Environ(), "GOOS=js", "GOARCH=wasm"),
	}, "game2048/ui/...", "game2048/wasm/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not load: ", err)
	}
	found := map[Phrase]bool{}
	for _, pkg := range loaded {
		// Another process read the source. Listing it here ends the test's cached result when it changes.
		if _, err := os.ReadDir(pkg.Dir); err != nil {
			t.Fatal(err)
		}
		for expr, value := range pkg.TypesInfo.Types {
			if p, ok := asPhrase(value); ok {
				found[p] = true
			}
			if call, ok := expr.(*ast.CallExpr); ok {
				checkArguments(t, pkg.TypesInfo, call)
			}
		}
	}
	delete(found, "")
	return slices.Sorted(maps.Keys(found))
}

func asPhrase(value types.TypeAndValue) (Phrase, bool) {
	if value.Value == nil || value.Type.String() != "game2048/ui/phrase.Phrase" {
		return "", false
	}
	return Phrase(constant.StringVal(value.Value)), true
}

// checkArguments looks at calls of functions that end in (p Phrase, args ...any).
func checkArguments(t *testing.T, info *types.Info, call *ast.CallExpr) {
	signature, ok := info.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() || signature.Params().Len() < 2 || call.Ellipsis.IsValid() {
		return
	}
	last := signature.Params().Len() - 1
	p, ok := asPhrase(info.Types[call.Args[last-1]])
	if !ok || signature.Params().At(last).Type().String() != "[]any" {
		return
	}
	if len(places(string(p))) != len(call.Args)-last {
		t.Errorf("%q is given %d arguments", p, len(call.Args)-last)
	}
	for _, arg := range call.Args[last:] {
		kind := types.Default(info.TypeOf(arg))
		stringer := types.NewMethodSet(kind).Lookup(nil, "String") != nil
		if !stringer && !slices.Contains([]string{"string", "int", "uint64", "game2048/ui/phrase.Phrase"}, kind.String()) {
			t.Errorf("%q is given a %v", p, kind)
		}
	}
}

var placeholder = regexp.MustCompile(`\{(\d?)\}`)

// places lists the arguments that a text uses, in order.
func places(text string) (used []int) {
	next := 1
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if match[1] != "" {
			next = int(match[1][0] - '0')
		}
		used = append(used, next)
		next++
	}
	slices.Sort(used)
	return slices.Compact(used)
}

func TestEveryPhraseIsTranslated(t *testing.T) {
	phrases := inUse(t)
	for _, english := range phrases {
		translated, ok := chinese()[english]
		if !ok {
			t.Errorf("no Chinese for %q", english)
			continue
		}
		for _, text := range []string{translated.simplified, translated.traditional} {
			if text == "" || !slices.Equal(places(string(english)), places(text)) || strings.Count(string(english), "|") != strings.Count(text, "|") {
				t.Errorf("%q and %q differ in their places or parts", english, text)
			}
		}
	}
	for english := range chinese() {
		if !slices.Contains(phrases, english) {
			t.Errorf("%q is translated but never said", english)
		}
	}
}

func TestSayFillsPlacesInAnyOrderAndLeavesArgumentsAlone(t *testing.T) {
	if got := English.Say("{2} of {1}: {}%", "{}", 7); got != "7 of {}: 7%" {
		t.Errorf("got %q", got)
	}
}

func TestMatch(t *testing.T) {
	for tags, want := range map[string]Language{
		"zh-CN,en": Simplified, "zh": Simplified, "zh-Hans-HK": Simplified, "fr,ZH-tw": Traditional, "zh-HK": Traditional,
		"zh-Hant-CN": Traditional, "en-GB,zh": English, "de": English, "": English,
	} {
		if got := Match(strings.Split(tags, ",")...); got != want {
			t.Errorf("%q: got %v, want %v", tags, got, want)
		}
	}
}
