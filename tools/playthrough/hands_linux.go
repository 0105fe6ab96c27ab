package main

import (
	"errors"
	"slices"

	"github.com/ebitengine/purego"
)

// The mouse buttons, among the names of X's keys.
var mouseButtons = map[string]uint32{"left click": 1, "right click": 3}

// hands press keys and mouse buttons through the X server's test extension.
type hands struct {
	display uintptr
	held    []string
	moved   bool // a key has gone down or up, and the window has yet to hear of it

	keysym      func(name string) uintptr
	keycode     func(display, keysym uintptr) uint8
	sync        func(display uintptr, discard bool)
	key, button func(display uintptr, code uint32, down bool, delay uintptr)
}

func openHands() (*hands, error) {
	library, err := purego.Dlopen("libXtst.so.6", purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	h := new(hands)
	var openDisplay func(name uintptr) uintptr
	purego.RegisterLibFunc(&openDisplay, library, "XOpenDisplay")
	purego.RegisterLibFunc(&h.keysym, library, "XStringToKeysym")
	purego.RegisterLibFunc(&h.keycode, library, "XKeysymToKeycode")
	purego.RegisterLibFunc(&h.sync, library, "XSync")
	purego.RegisterLibFunc(&h.key, library, "XTestFakeKeyEvent")
	purego.RegisterLibFunc(&h.button, library, "XTestFakeButtonEvent")
	if h.display = openDisplay(0); h.display == 0 {
		return nil, errors.New("there is no X display; run this under xvfb-run")
	}
	return h, nil
}

// hold leaves exactly the named keys and buttons down.
func (h *hands) hold(names ...string) {
	if slices.Equal(names, h.held) {
		return
	}
	h.set(h.held, names, false)
	h.set(names, h.held, true)
	h.held, h.moved = names, true
	// The server may answer the first of these before it has told the game's window.
	h.sync(h.display, false)
	h.sync(h.display, false)
}

func (h *hands) set(names, except []string, down bool) {
	for _, name := range names {
		if slices.Contains(except, name) {
			continue
		}
		if button, onMouse := mouseButtons[name]; onMouse {
			h.button(h.display, button, down, 0)
		} else {
			h.key(h.display, uint32(h.keycode(h.display, h.keysym(name))), down, 0)
		}
	}
}
