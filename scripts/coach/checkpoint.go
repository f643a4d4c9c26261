package main

import (
	"encoding/binary"
	"fmt"
	"os"
)

// A checkpoint is a training run between two rounds.
type checkpoint struct {
	moves  int64 // of the whole run
	round  int64 // rounds done
	tables [][]float32
}

// fields are what the file holds, in order and little-endian.
func (c *checkpoint) fields() []any {
	fields := []any{&c.moves, &c.round}
	for _, table := range c.tables {
		fields = append(fields, table)
	}
	return fields
}

func (c *checkpoint) save(path string) (err error) {
	var data []byte
	for _, field := range c.fields() {
		if data, err = binary.Append(data, binary.LittleEndian, field); err != nil {
			return err
		}
	}
	return replaceFile(path, data)
}

func (c *checkpoint) load(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for _, field := range c.fields() {
		var size int
		if size, err = binary.Decode(data, binary.LittleEndian, field); err != nil {
			break
		}
		data = data[size:]
	}
	if err != nil || len(data) > 0 {
		return fmt.Errorf("%s is not a checkpoint of this network", path)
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
