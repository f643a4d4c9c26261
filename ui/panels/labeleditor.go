package panels

import (
	"cmp"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/form"
	"game2048/ui/labels"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/settings"
	"game2048/ui/words"
)

// A labelEditor is the draft of one set.
type labelEditor struct {
	owner      *Labels
	key        string // in the owner's drafts
	replaces   save.Stamp
	name, text string
}

func (*labelEditor) Title() (string, phrase.Phrase) { return "label-editor", "Your labels" }

func (p *labelEditor) Body(f form.Form) *m.Node {
	list, problems := checkLabels(f.Words, p.text)
	faults := m.El("ul.faults").Named("label-problems").Set("aria-live", "polite")
	for _, problem := range problems {
		faults.Add(m.Text("li", problem))
	}
	return m.El("div",
		f.Field("Name", m.El("input").Handle("label-name", func(text string) { p.name = text }).
			Set("maxlength", strconv.Itoa(labels.MaxName)).Set(m.Value, p.name)),
		f.TextBox("label-text", "One label a line, from the 2 tile up", p.text, 6, func(text string) { p.text = text }),
		faults,
		form.Buttons(f.Primary("label-save", "Save and use", p.save)),
		f.Note("Up to {} labels of {} characters. A blank line, or the end of the list, leaves a tile its number.", labels.MaxLabels, labels.MaxLength),
		labelPreview(f, labels.Drawable(list)))
}

// checkLabels reads a list and names each thing that keeps it off the tiles.
func checkLabels(w words.Words, text string) (list, problems []string) {
	if len(text) <= labels.MaxText {
		list = labels.Split(text)
	}
	if len(text) > labels.MaxText || len(list) > labels.MaxLabels {
		problems = append(problems, w.Say("The list is too long: a set holds at most {} labels.", labels.MaxLabels))
	}
	for i, label := range list[:min(len(list), labels.MaxLabels)] {
		if r, lacking := labels.Lacking(label); lacking {
			problems = append(problems, w.Say("Label {}: the font has no “{}” ({}).", i+1, labels.Quotable(string(r)), codePoint(r)))
		} else if labels.TooLong(label) {
			problems = append(problems, w.Say("Label {}, “{}”, is longer than {} characters.", i+1, cut(label, labels.MaxLength)+"…", labels.MaxLength))
		}
	}
	return list, problems
}

func codePoint(r rune) string {
	digits := strings.ToUpper(strconv.FormatInt(int64(r), 16))
	return "U+" + strings.Repeat("0", max(4-len(digits), 0)) + digits
}

func cut(text string, characters int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), characters)])
}

func (p *labelEditor) save() {
	env := p.owner.Env
	list, problems := checkLabels(env.Form().Words, p.text)
	if problems != nil || list == nil {
		env.Inform(env.Say("Not saved. {}", append(problems, env.Say("Type at least one label."))[0]))
		return
	}
	name := cmp.Or(labels.Quotable(strings.Join(strings.Fields(p.name), " ")), env.Say("Your labels"))
	set := env.Library.SaveLabelSet(save.LabelSet{Stamp: p.replaces, Name: cut(name, labels.MaxName), Labels: list})
	env.Settings.Choose(settings.Labels, set.Stamp.String())
	delete(p.owner.drafts, p.key)
	env.Close()
	env.Inform(env.Say("Labels saved."))
}

func labelPreview(f form.Form, list []string) *m.Node {
	preview := m.El("div.preview").Named("label-preview")
	for i := range min(len(list)+1, labels.MaxLabels) {
		tile := core.Tile(i + 1)
		face := f.Tile("span", tile)
		if label := labels.Of(tile, list); label != "" {
			face.Class("worded").Text = label
		}
		preview.Add(face)
	}
	return preview
}
