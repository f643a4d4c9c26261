// Command puzzles writes the book of puzzles. It takes positions from a scripted
// player's games, keeps those that the prover finds sharp, and grades them. The
// result is the same on every run.
package main

import (
	"flag"
	"log"
	"os"
)

func main() {
	output := flag.String("o", "core/puzzle/book.bin", "the file to write")
	flag.Parse()
	log.SetFlags(0)

	found := newHarvest()
	games := uint64(0)
	for ; !found.complete(); games++ {
		found.gather(play(games))
	}
	var records []byte
	book := found.book()
	for _, p := range book {
		records = p.Append(records)
	}
	err := os.WriteFile(*output, records, 0o644)
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("%d puzzles from %d games", len(book), games)
}
