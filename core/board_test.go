package core_test

import (
	"testing"

	"game2048/core/coretest"
)

func TestTurnedAndMirrored(t *testing.T) {
	board := coretest.Grid("2 4 8 / 16 . 64")
	if got := board.Turned(); got != coretest.Grid("16 2 / . 4 / 64 8") {
		t.Errorf("turned: %v %v", got.Size, got)
	}
	if got := board.Mirrored(); got != coretest.Grid("8 4 2 / 64 . 16") {
		t.Errorf("mirrored: %v %v", got.Size, got)
	}
}
