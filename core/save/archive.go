package save

import (
	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/internal/jsontext"
)

// An archive is a backup file being read and checked.
type archive struct {
	games      []*archivedGame
	topics     map[string]notes
	bests      []slotScore
	unreadable map[string]string

	raw, text []byte // the file before and after unwrap
	size      int    // of the file
	in        *jsontext.Reader
	inRecords bool
	byID      map[gameID]*archivedGame
	slots     slotParser

	format     string
	version    uint64
	hasRecords bool
	fault      error // of the first bad record
}

type archivedGame struct {
	game
	values map[*state]string
}

func newArchive(file []byte) *archive {
	return &archive{
		raw: file, size: len(file), text: make([]byte, 0, len(file)), slots: slotParser{},
		topics: map[string]notes{}, unreadable: map[string]string{}, byID: map[gameID]*archivedGame{},
	}
}

// unwrap is a stage that drops white space. No key or value has any, and mail
// and chat programs put it anywhere.
func (a *archive) unwrap() (float64, error) {
	n := min(len(a.raw), 4*stepWork)
	for _, c := range a.raw[:n] {
		last := len(a.text) - 1
		if c == 0xa0 && last >= 0 && a.text[last] == 0xc2 { // a no-break space
			a.text = a.text[:last]
		} else if c > ' ' {
			a.text = append(a.text, c)
		}
	}
	a.raw = a.raw[n:]
	return 1 - float64(len(a.raw))/float64(max(a.size, 1)), nil
}

// parse is the stage after unwrap.
func (a *archive) parse() (float64, error) {
	if a.in == nil {
		a.in = jsontext.NewReader(a.text)
		a.in.EnterObject()
	}
	for work := 0; work < stepWork; {
		unread := a.in.Unread()
		switch more := a.in.NextMember(); {
		case more && a.inRecords:
			key := a.in.Name()
			a.addRecord(key, fromPlainText(a.in.Text()))
		case more:
			a.readMember()
		case a.inRecords:
			a.inRecords = false
		default:
			return 1, a.verdict()
		}
		work += itemWork + unread - a.in.Unread()
	}
	return 1 - float64(a.in.Unread()+1)/float64(len(a.text)+1), nil
}

func (a *archive) readMember() {
	switch a.in.Name() {
	case "format":
		a.format = a.in.Text()
	case "version":
		a.version = a.in.Uint()
	case "records":
		a.in.EnterObject()
		a.inRecords, a.hasRecords = true, true
	case "unreadable":
		for a.in.EnterObject(); a.in.NextMember(); {
			key := a.in.Name()
			a.unreadable[key] = fromPlainText(a.in.Text())
		}
	default:
		a.in.Skip()
	}
}

func (a *archive) verdict() error {
	switch {
	case a.version > version:
		return core.ErrNewer
	case !a.in.Done() || a.format != exchange.BackupFormat || a.version == 0 || !a.hasRecords:
		return ErrDamaged
	}
	return a.fault
}

func (a *archive) addRecord(key, value string) {
	if a.fault != nil {
		return
	}
	if parsed, ok := a.slots.state(key); ok {
		a.fault = a.addState(&state{stateKey: parsed}, value)
	} else if topic, ok := topicOf(key); ok {
		var n notes
		n, a.fault = decodeNotes(key, value)
		a.topics[topic], _ = a.topics[topic].join(n)
	} else if score, ok := a.slots.best(key); ok {
		a.bests = append(a.bests, score)
	} else {
		a.fault = ErrDamaged
	}
}

func (a *archive) addState(s *state, value string) error {
	if _, err := s.decode(value); err != nil || s.blank() {
		return err
	}
	g := a.byID[s.game()]
	if g == nil {
		g = &archivedGame{game{gameID: s.game()}, map[*state]string{}}
		a.byID[s.game()], a.games = g, append(a.games, g)
	}
	g.insert(s)
	g.values[s] = value
	return nil
}
