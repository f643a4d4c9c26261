package main

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages asks for tables to be kept in huge pages, which speeds up
// scattered reads. A refusal costs only that speed.
func preferHugePages(tables [][]float32) {
	for _, table := range tables {
		memory := unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), 4*len(table))
		toPageStart := -uintptr(unsafe.Pointer(&table[0])) % uintptr(os.Getpagesize())
		memory = memory[min(int(toPageStart), len(memory)):]
		unix.Madvise(memory, unix.MADV_HUGEPAGE) // for the pages not yet in use
		unix.Madvise(memory, unix.MADV_COLLAPSE) // and for the others
	}
}
