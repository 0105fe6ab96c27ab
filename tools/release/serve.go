package main

import (
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

func serveCommand(args []string) error {
	flags := flag.NewFlagSet("serve", flag.ExitOnError)
	port := flags.Int("port", 8080, "the port on this machine; 0 takes any that is free")
	_ = flags.Parse(args) // it exits on an error

	dir := cmp.Or(flags.Arg(0), webFolder)
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		return fmt.Errorf(`%w; run "make web" first`, err)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(*port)))
	if err != nil {
		return fmt.Errorf(`%w; choose another port with "make serve PORT=8081"`, err)
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
	files := http.FileServer(http.Dir(dir))
	server := http.Server{
		ReadHeaderTimeout: time.Minute,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache") // a rebuild shows at the next reload
			files.ServeHTTP(w, r)
		}),
	}
	return server.Serve(listener)
}
