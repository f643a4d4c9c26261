// Package voice holds what the game is saying: to screen readers, under the
// board, and about what went wrong.
package voice

// A Voice is silent at first.
type Voice struct {
	status    string
	caption   string
	complaint Complaint
}

// A Complaint reports a failure that has changed nothing.
type Complaint struct {
	Text  string
	Retry func() // nil if trying again would not help
}

// Announce has screen readers say a text, even if it is what they said last.
func (v *Voice) Announce(text string) {
	if text == v.status {
		text += "\u00a0" // a live region speaks only when it changes
	}
	v.status = text
}

// Inform tells every player something, until Hush.
func (v *Voice) Inform(text string) {
	v.caption = text
	v.Announce(text)
}

// Hush takes the caption away.
func (v *Voice) Hush() { v.caption = "" }

// Complain replaces the complaint. The zero Complaint is none.
func (v *Voice) Complain(c Complaint) { v.complaint = c }

// Status is the last announcement.
func (v *Voice) Status() string { return v.status }

// Caption is what Inform said, or "".
func (v *Voice) Caption() string { return v.caption }

// Complaint is the one that stands.
func (v *Voice) Complaint() Complaint { return v.complaint }
