package exchange

import (
	"bytes"
	"strings"

	"game2048/core/internal/jsontext"
)

// BackupFormat is the value of "format" in one of our backups.
const BackupFormat = "game2048-backup"

// isJSON tells an object from a grid in braces.
func isJSON(data []byte) bool {
	rest, braced := bytes.CutPrefix(bytes.TrimLeftFunc(data, isBlank), []byte("{"))
	return braced && jsontext.NewReader(rest).Peek() == jsontext.String
}

// readJSON knows a format by the first member that marks one, so a large backup is not read twice.
func readJSON(data []byte, seed uint64) (Import, error) {
	in := jsontext.NewReader(data)
	for in.EnterObject(); in.NextMember(); {
		switch name, value := in.Name(), in.Skip(); {
		case name == "format" && find(value).Text() == BackupFormat:
			return Import{Kind: Backup, Backup: data}, nil
		case name == "type" && strings.HasPrefix(find(value).Text(), andstatusType):
			return readAndstatus(data, seed)
		case name == "grid":
			return readOriginal(data, seed)
		}
	}
	if in.Failed() {
		return Import{}, ErrDamaged
	}
	return Import{}, ErrUnknown
}

// find returns a reader of the value at this path of member names. Every read
// of it fails if there is none.
func find(value []byte, path ...string) *jsontext.Reader {
	in := jsontext.NewReader(value)
	for _, name := range path {
		in.EnterObject()
		for in.NextMember() && in.Name() != name {
			in.Skip()
		}
		if in.Name() != name {
			return jsontext.NewReader(nil)
		}
	}
	return in
}
