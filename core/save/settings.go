package save

import (
	"encoding/json"
	"maps"
)

// Settings maps the name of each choice that the player has made to its value.
// Merging is by name, the later write winning.
type Settings map[string]string

// Setting returns a choice, or "" if the player has not made it.
func (l *Library) Setting(name string) string { return l.settings[name] }

// Choose stores a choice.
func (l *Library) Choose(name, value string) {
	l.settings[name] = value
	data, _ := json.Marshal(l.settings) // a map of strings always encodes
	key := settingsKeys + l.stamp().String()
	l.shelf.put(key, seal(data), l.merged...)
	l.merged = []string{key}
}

func decodeSettings(value string) (Settings, error) {
	data, err := unseal(value)
	if err != nil {
		return nil, err
	}
	var settings Settings
	if json.Unmarshal(data, &settings) != nil {
		return nil, ErrDamaged
	}
	return settings, nil
}

// readSettings must see keys in the order of their stamps.
func (l *Library) readSettings(key string) {
	settings, err := decodeSettings(l.shelf.get(key))
	if err != nil {
		l.setAside(key, err)
		return
	}
	maps.Copy(l.settings, settings)
	l.merged = append(l.merged, key)
}
