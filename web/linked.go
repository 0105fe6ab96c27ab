//go:build js

package main

import (
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync"
	"syscall/js"
	"testing/fstest"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/rules/pack"
	"lanternfall/internal/shell/words"
)

// isAddress tells a link to a level or a pack from a built-in level's name.
func isAddress(text string) bool {
	address, err := url.Parse(strings.TrimSpace(text))
	return err == nil && (address.Scheme != "" || pack.IsLevel(address.Path) || pack.IsZip(address.Path))
}

// linked is a level or a pack on the web, as if it had been dropped on the game.
// The files beside it are fetched as the level asks for them.
type linked struct {
	address *url.URL
	name    string

	mu      sync.Mutex
	fetched fstest.MapFS
}

// fetchLinked downloads the file at an address, which may be relative to the page's.
func fetchLinked(text string) (fs.FS, error) {
	address, err := url.Parse(js.Global().Get("location").Get("href").String())
	if err == nil {
		address, err = address.Parse(strings.TrimSpace(text))
	}
	if err != nil || address.Scheme != "http" && address.Scheme != "https" {
		return nil, words.Errorf("The link %.200q cannot be opened. It must start with https://", text)
	}
	name, limit := path.Base(address.Path), pack.MaxBytes
	if pack.IsLevel(name) {
		limit = gltfio.MaxBytes
	}
	data, err := await(page.Call("linked", address.String(), limit))
	if err != nil {
		return nil, words.Errorf("%.200s could not be downloaded. %w", address, err)
	}
	switch start := string(data[:min(len(data), 4)]); {
	case start == "PK\x03\x04" && !pack.IsZip(name):
		name = "Linked levels.zip"
	case start == "glTF" && !pack.IsLevel(name):
		name = "Linked level.glb"
	case strings.HasPrefix(strings.TrimSpace(start), "<") || !pack.IsLevel(name) && !pack.IsZip(name):
		return nil, words.Errorf("%.200s is a web page or some other file, not a level or a pack. Link to the file itself.", address)
	}
	return &linked{address: address, name: name, fetched: fstest.MapFS{name: {Data: data}}}, nil
}

// Open implements [fs.FS].
func (l *linked) Open(name string) (fs.File, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if name == "." {
		return fstest.MapFS{l.name: l.fetched[l.name]}.Open(name)
	}
	if l.fetched[name] == nil && fs.ValidPath(name) && path.Ext(name) != "" {
		data, err := await(page.Call("linked", l.address.ResolveReference(&url.URL{Path: "./" + name}).String(), gltfio.MaxBytes))
		if err != nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
		l.fetched[name] = &fstest.MapFile{Data: data}
	}
	return l.fetched.Open(name)
}
