package main

import (
	"os"
	"syscall"
	"unsafe"
)

// preferHugePages asks for a table to be kept in huge pages, which speeds up
// scattered reads. A refusal costs only that speed.
func preferHugePages[T any](table *T) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(table)), unsafe.Sizeof(*table))
	toPageStart := -uintptr(unsafe.Pointer(table)) % uintptr(os.Getpagesize())
	syscall.Madvise(memory[toPageStart:], syscall.MADV_HUGEPAGE)
}
