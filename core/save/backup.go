package save

import (
	"encoding/json"
	"strings"

	"game2048/core"
	"game2048/core/exchange"
)

// A backup is the stored keys and values. Those that could not be read travel
// apart, so that damage to the file itself can be told from them.
type backup struct {
	Format     string            `json:"format"`
	Version    int               `json:"version"`
	Records    map[string]string `json:"records"`
	Unreadable map[string]string `json:"unreadable,omitempty"`
}

// Backup returns a file with everything in the library, unsaved writes included.
func (l *Library) Backup() []byte {
	file, slots := backup{exchange.BackupFormat, version, map[string]string{}, map[string]string{}}, slotParser{}
	for _, key := range l.shelf.keys() {
		if strings.HasPrefix(key, toldKeys) || !strings.Contains(key, "/") {
			continue // these concern one device only
		}
		if value := l.shelf.get(key); l.unreadable[key] || check(slots, key, value) != nil {
			file.Unreadable[key] = value
		} else {
			file.Records[key] = value
		}
	}
	data, _ := json.MarshalIndent(file, "", " ") // maps of strings always encode
	return data
}

// check reports why a key and its value cannot be read, if so.
func check(slots slotParser, key, value string) (err error) {
	kind, rest, _ := strings.Cut(key, "/")
	_, known := parseStamp(rest)
	switch kind + "/" {
	case gameKeys:
		var ref Ref
		ref, known = slots.ref(key)
		_, _, err = decodeEntry(ref, value)
	case bestKeys:
		_, _, known = slots.cut(rest)
	case settingsKeys:
		_, err = decodeSettings(value)
	case labelKeys:
		_, err = unseal(value)
	default:
		known = false
	}
	if !known {
		return ErrDamaged
	}
	return err
}

// Restore merges a backup into the library, losing nothing of either, and
// returns the number of games in it. On an error nothing changes.
func (l *Library) Restore(data []byte) (games int, err error) {
	var file backup
	err = json.Unmarshal(data, &file)
	if file.Version > version {
		return 0, core.ErrNewer
	}
	if err != nil || file.Format != exchange.BackupFormat || file.Version != version || file.Records == nil {
		return 0, ErrDamaged
	}
	slots := slotParser{}
	for key, value := range file.Records {
		if err := check(slots, key, value); err != nil {
			return 0, err
		}
	}
	for key, value := range file.Records {
		if strings.HasPrefix(key, gameKeys) {
			games++
		}
		l.add(key, value)
	}
	for key, value := range file.Unreadable {
		if strings.Contains(key, "/") && !l.shelf.has(key) {
			l.shelf.put(key, value)
		}
	}
	l.Refresh()
	l.mergeTwins()
	return games, nil
}

// add stores a value unless it is there. If a damaged copy has its key, it takes the next.
func (l *Library) add(key, value string) {
	name, stamp, _ := cutStamp(key)
	for l.shelf.has(key) {
		if l.shelf.get(key) == value || strings.HasPrefix(key, bestKeys) {
			return
		}
		stamp++
		key = name + "/" + stamp.String()
	}
	delete(l.unreadable, key)
	l.shelf.put(key, value)
}
