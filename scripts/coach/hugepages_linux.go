package main

import (
	"os"
	"syscall"
	"unsafe"
)

// preferHugePages asks for a table to be kept in huge pages, which speeds up
// scattered reads. A refusal costs only that speed.
func preferHugePages(table []float32) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), 4*len(table))
	toPageStart := -uintptr(unsafe.Pointer(&table[0])) % uintptr(os.Getpagesize())
	syscall.Madvise(memory[min(int(toPageStart), len(memory)):], syscall.MADV_HUGEPAGE)
}
