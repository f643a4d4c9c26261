package main

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"game2048/core"
)

var errNoPeer = errors.New("-peer is required")

// record prints the code of each game that a peer plays, for calibrate.
func record(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("record", flag.ExitOnError)
	peerPath := flags.String("peer", "", peerUsage)
	games := flags.Uint64("games", 2, "games to play")
	seed := flags.Uint64("seed", 1, seedUsage)
	flags.Parse(args)
	if *peerPath == "" {
		return errNoPeer
	}
	peer, err := startHost("peer", *peerPath)
	if err != nil {
		return err
	}
	defer peer.stop()
	for i := range *games {
		game := playOut(core.New(classic, *seed+i), func(game *core.Game) (d core.Direction) {
			d, _, err = peer.askPeer(game.Now().Board)
			return d
		})
		if err != nil {
			return err
		}
		fmt.Fprintln(out, game.Code())
	}
	return nil
}
