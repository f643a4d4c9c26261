package phrase

import (
	"go/constant"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"game2048/ui/font"
)

// inUse finds every constant that package ui uses as a Phrase.
func inUse(t *testing.T) []Phrase {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo}, "game2048/ui")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("package ui does not load: ", err)
	}
	found := map[Phrase]bool{}
	for _, expr := range loaded[0].TypesInfo.Types {
		if expr.Value != nil && expr.Type.String() == "game2048/ui/phrase.Phrase" {
			found[Phrase(constant.StringVal(expr.Value))] = true
		}
	}
	delete(found, "")
	return slices.Sorted(maps.Keys(found))
}

var placeholder = regexp.MustCompile(`%(?:\[(\d)\])?([.\d]*[a-zU%])`)

// placeholders lists each argument's number and verb, in the order of the arguments.
func placeholders(format string) (found []string) {
	next := 1
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		found = append(found, strconv.Itoa(next)+match[2])
		next++
	}
	slices.Sort(found)
	return found
}

func TestEveryPhraseIsTranslatedAndDrawable(t *testing.T) {
	phrases := inUse(t)
	for _, english := range phrases {
		translated, ok := chinese[english]
		if !ok {
			t.Errorf("no Chinese for %q", english)
		} else if !slices.Equal(placeholders(string(english)), placeholders(translated)) ||
			strings.Count(string(english), "|") != strings.Count(translated, "|") {
			t.Errorf("%q and %q differ in their placeholders or parts", english, translated)
		}
		for _, r := range string(english) + translated {
			if !font.Has(r) {
				t.Errorf("the font lacks %q, in the phrase %q", r, english)
			}
		}
	}
	for english := range chinese {
		if !slices.Contains(phrases, english) {
			t.Errorf("%q is translated but never said", english)
		}
	}
}

func TestMatch(t *testing.T) {
	for tags, want := range map[string]Language{"zh-CN,en": Chinese, "fr,ZH-tw": Chinese, "en-GB,zh": English, "de": English, "": English} {
		if got := Match(strings.Split(tags, ",")...); got != want {
			t.Errorf("%q: got %v, want %v", tags, got, want)
		}
	}
}
