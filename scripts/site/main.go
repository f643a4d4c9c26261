// Site builds the game as a static site, and serves it or writes it to a folder.
//
//	go run ./scripts/site serve [-addr 127.0.0.1:2048]
//	go run ./scripts/site build [-o dist] [-url ADDRESS]
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"

	"game2048/scripts/internal/site"
)

const usage = "usage: go run ./scripts/site serve [-addr 127.0.0.1:2048] | build [-o dist] [-url ADDRESS]"

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal(usage)
	}
	flags := flag.NewFlagSet(os.Args[1], flag.ExitOnError)
	var where, address string
	var deliver func(built site.Site, where string) error
	switch flags.Name() {
	case "serve":
		flags.StringVar(&where, "addr", "127.0.0.1:2048", "`address` to listen on")
		deliver = serve
	case "build":
		flags.StringVar(&where, "o", "dist", "`folder` to write the site to")
		flags.StringVar(&address, "url", "", "the site's public `address`, which lets links to it show a picture")
		deliver = write
	default:
		log.Fatal(usage)
	}
	flags.Parse(os.Args[2:])
	if flags.NArg() > 0 {
		log.Fatal(usage)
	}
	log.Print("Building…")
	built, err := build(address)
	if err == nil {
		err = deliver(built, where)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func build(address string) (site.Site, error) {
	sources, err := site.Gather()
	if err == nil && address != "" {
		err = sources.Locate(address)
	}
	if err != nil {
		return nil, err
	}
	return sources.Assemble(), nil
}

func serve(built site.Site, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	fmt.Printf("Play at http://%s/\n", listener.Addr())
	return http.Serve(listener, built.Handler())
}

func write(built site.Site, dir string) error {
	if err := built.Write(dir); err != nil {
		return err
	}
	fmt.Printf("Wrote %d files to %s\n", len(built), dir)
	return nil
}
