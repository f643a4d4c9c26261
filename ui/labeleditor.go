package ui

import (
	"cmp"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/labels"
	m "game2048/ui/markup"
	"game2048/ui/scene"
)

// A labelDraft is what the editor holds. It outlives the panel, so that a stray
// Escape loses no typing.
type labelDraft struct {
	replaces   save.Stamp
	name, text string
}

// editLabels goes on with the draft of this name, or begins it from a set.
func (a *App) editLabels(name string, set save.LabelSet) {
	if a.drafts[name] == nil {
		a.drafts[name] = &labelDraft{set.Stamp, set.Name, strings.Join(set.Labels, "\n")}
	}
	draft := a.drafts[name]
	a.openPanel("label-editor", "Your labels", func() *m.Node {
		words, problems := a.checkLabels(draft.text)
		faults := m.El("ul.faults").Named("label-problems").Set("aria-live", "polite")
		for _, problem := range problems {
			faults.Add(m.Text("li", problem))
		}
		return m.El("div",
			a.field("Name", m.El("input").Handle("label-name", func(text string) { draft.name = text }).
				Set("maxlength", strconv.Itoa(labels.MaxName)).Set(m.Value, draft.name)),
			a.textBox("label-text", "One label a line, from the 2 tile up", draft.text, 6, func(text string) { draft.text = text }),
			faults,
			m.El("div.buttons", a.primary("label-save", "Save and use", func() { a.saveLabels(name) })),
			a.note("Up to %d labels of %d characters. A blank line between labels, or the end of the list, leaves a tile its number.", labels.MaxLabels, labels.MaxLength),
			a.labelPreview(labels.Drawable(words)))
	})
}

// checkLabels reads a list and names each thing that keeps it off the tiles.
func (a *App) checkLabels(text string) (words, problems []string) {
	if len(text) <= labels.MaxText {
		words = labels.Split(text)
	}
	if len(text) > labels.MaxText || len(words) > labels.MaxLabels {
		problems = append(problems, a.say("The list is too long: a set holds at most %d labels.", labels.MaxLabels))
	}
	for i, word := range words[:min(len(words), labels.MaxLabels)] {
		if r, lacking := labels.Lacking(word); lacking {
			problems = append(problems, a.say("Label %d: the font has no “%c” (%U).", i+1, r, r))
		} else if labels.TooLong(word) {
			problems = append(problems, a.say("Label %d, “%.20s”, is longer than %d characters.", i+1, word, labels.MaxLength))
		}
	}
	return words, problems
}

func (a *App) saveLabels(draftName string) {
	draft := a.drafts[draftName]
	words, problems := a.checkLabels(draft.text)
	if problems != nil || words == nil {
		a.inform("Not saved. %s", append(problems, a.say("Type at least one label."))[0])
		return
	}
	name := []rune(cmp.Or(strings.Join(strings.Fields(draft.name), " "), a.say("Your labels")))
	set := save.LabelSet{Stamp: draft.replaces, Name: string(name[:min(len(name), labels.MaxName)]), Labels: words}
	a.library.Choose(labelsSetting, a.library.SaveLabelSet(set).Stamp.String())
	delete(a.drafts, draftName)
	a.closePanels()
	a.inform("Labels saved.")
}

// labelPreview shows the tiles with the very pixels that the board will draw.
func (a *App) labelPreview(words []string) *m.Node {
	const side = 68 // CSS pixels
	preview, pixels := m.El("div.preview").Named("label-preview"), int(side*a.device.Viewport.Ratio)
	for i := range min(len(words)+1, labels.MaxLabels) {
		tile := core.Tile(i + 1)
		face := drawing(scene.FacePath(tile, words, pixels), pixels, pixels).Set("role", "img").Set("aria-label", tileName(tile, words))
		preview.Add(a.painted(face, tile))
	}
	return preview
}
