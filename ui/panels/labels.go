package panels

import (
	"strings"

	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/host"
	"game2048/ui/labels"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/settings"
	"game2048/ui/words"
)

// Labels chooses the words on the tiles. Its drafts outlive the editor, so that a stray Escape loses no typing.
type Labels struct {
	door.Env
	drafts map[string]*labelEditor
}

// Title implements door.Panel.
func (*Labels) Title() (string, phrase.Phrase) { return "labels", "Tile labels" }

// Edit goes on with the draft of this key, or begins it from a set.
func (p *Labels) Edit(key string, set save.LabelSet) {
	if p.drafts == nil {
		p.drafts = map[string]*labelEditor{}
	}
	if p.drafts[key] == nil {
		p.drafts[key] = &labelEditor{p, key, set.Stamp, labels.Quotable(set.Name), strings.Join(set.Labels, "\n")}
	}
	p.Open(p.drafts[key])
}

// Body implements door.Panel.
func (p *Labels) Body(f form.Form) *m.Node {
	chosen := p.Settings.Chosen(settings.Labels)
	current := p.Settings.LabelSet(chosen, f.Language)
	card := func(id string, set save.LabelSet, press func()) *m.Node {
		return form.Card(id, "", labels.Quotable(set.Name), labels.Quotable(strings.Join(set.Labels, words.Dot)), press)
	}
	choose := func(id string) func() { return func() { p.Settings.Choose(settings.Labels, id) } }
	numbers := save.LabelSet{Name: f.Say("Numbers"), Labels: []string{"2", "4", "8", "16", "32", "64"}}
	list := m.El("div.choices", form.Pressed(card("labels-use-", numbers, choose("")), current.Labels == nil))
	for _, id := range p.Settings.LabelChoices() {
		list.Add(form.Pressed(card("labels-use-"+id, p.Settings.LabelSet(id, f.Language), choose(id)), id == chosen))
	}
	deleted := m.El("div.choices")
	for _, set := range p.Library.DeletedLabelSets() {
		deleted.Add(card("labels-undelete-"+set.Stamp.String(), set, func() { choose(p.Library.SaveLabelSet(set).Stamp.String())() }))
	}
	return m.El("div", list,
		form.Buttons(
			f.Primary("labels-new", "Make your own", func() { p.Edit("", save.LabelSet{}) }),
			m.If(current.Labels != nil, f.Button("labels-edit", "Edit", func() { p.Edit(chosen, current) })),
			m.If(current.Labels != nil, f.Button("labels-share", "Share", func() {
				p.Host.Share(host.Message{Link: p.Device().Address + "#labels=" + labels.Encode(current.Name, current.Labels)})
			})),
			m.If(current.Stamp != 0, f.Button("labels-delete", "Delete", func() { p.Library.DeleteLabelSet(current) }))),
		m.If(deleted.Children != nil, m.El("section", f.Heading("Deleted: tap one to bring it back"), deleted)))
}
