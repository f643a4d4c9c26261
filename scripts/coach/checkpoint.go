package main

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"os"

	"game2048/core/coach/training"
)

// A checkpoint is a training run between two rounds.
type checkpoint struct {
	Learner *training.Learner
	Moves   int64 // of the whole run
	Round   int   // rounds done
}

func (c *checkpoint) save(path string) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(c); err != nil {
		return err
	}
	return replaceFile(path, data.Bytes())
}

func (c *checkpoint) load(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(c); err != nil {
		return fmt.Errorf("%s is not a checkpoint of this network: %w", path, err)
	}
	return nil
}

// replaceFile writes a file so that an interruption leaves the old one whole.
func replaceFile(path string, data []byte) error {
	if err := os.WriteFile(path+".new", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
