package site

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// inventory lists the files that the last build wrote to a folder.
const inventory = ".site-files"

// Write puts the site in a folder that is new, empty or holds an earlier build.
// It removes nothing but that build's files.
func (s Site) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := removeEarlierBuild(folder); err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(s))
	if err := folder.WriteFile(inventory, []byte(strings.Join(names, "\n")), 0o644); err != nil {
		return err
	}
	for _, name := range names {
		if err := folder.WriteFile(name, s[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func removeEarlierBuild(folder *os.Root) error {
	entries, err := fs.ReadDir(folder.FS(), ".")
	if err != nil || len(entries) == 0 {
		return err
	}
	earlier, err := folder.ReadFile(inventory)
	if err != nil {
		return fmt.Errorf("%s is not empty and holds no earlier build: choose another folder", folder.Name())
	}
	for name := range strings.FieldsSeq(string(earlier)) {
		if err := folder.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
