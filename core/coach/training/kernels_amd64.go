package training

import (
	"golang.org/x/sys/cpu"

	"game2048/core/coach/neural"
)

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func activate(table *vectorTable, keys *[neural.Parts]uint32, active *vector) (energy float32) {
	if hasVectors {
		return activateAVX2(table, keys, active)
	}
	return plainActivate(table, keys, active)
}

func nudge(table *vectorTable, keys *[neural.Parts]uint32, direction *vector, steps *[neural.Parts]float32) {
	if hasVectors {
		nudgeAVX2(table, keys, direction, steps)
		return
	}
	plainNudge(table, keys, direction, steps)
}

//go:noescape
func activateAVX2(table *vectorTable, keys *[neural.Parts]uint32, active *vector) (energy float32)

//go:noescape
func nudgeAVX2(table *vectorTable, keys *[neural.Parts]uint32, direction *vector, steps *[neural.Parts]float32)
