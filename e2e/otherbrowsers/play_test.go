//go:build e2e && linux

// Package otherbrowsers plays the web build in real windows of the browsers that
// package browser cannot drive. Keys and clicks come from the X server, and a
// script that the test's server adds to the page reports the game's state.
//
// Set LANTERNFALL_SHOTS to a folder to keep the tests' screenshots.
package otherbrowsers

import (
	"math"
	"testing"

	"lanternfall/e2e/internal/rig"
)

// site is the folder that "make web" would write.
var site string

func TestMain(m *testing.M) { rig.WithSite(m, &site) }

func TestItPlaysInFirefox(t *testing.T) { play(t, firefox, "alt+Left") }

// MiniBrowser has no key for Back, so the reporter gives it one.
func TestItPlaysInWebKitGTK(t *testing.T) { play(t, webKit, "b") }

func play(t *testing.T, start launcher, backKey string) {
	w := open(t, start, "?level=yard&renderer=software&quality=plain")
	rest := w.await("the hero at rest", func(r report) bool { return r.Screen == "play" && r.Grounded && r.Tick > 60 })
	w.repeat("the mouse captured", func(r report) bool { return r.Captured && !r.Hinted }, "mousemove", "320", "300", "click", "1")
	if err := rig.CheckScene(w.screenshot("play")); err != nil {
		t.Error("the picture:", err)
	}

	w.xdotool("keydown", "w")
	w.await("the hero move", func(r report) bool { return math.Hypot(r.Pos[0]-rest.Pos[0], r.Pos[2]-rest.Pos[2]) > 1 })
	w.xdotool("keyup", "w")
	w.repeat("a jump", func(r report) bool { return r.Jumped }, "keydown", "space", "sleep", "0.4", "keyup", "space")

	w.xdotool("key", "Escape")
	w.await("the pause menu", func(r report) bool { return r.Screen == "pause" && r.ScreenFrames > 30 && !r.Captured })
	w.screenshot("pause")
	w.xdotool("key", "Escape")
	w.await("play, with the mouse or the hint", func(r report) bool { return r.Screen == "play" && r.Captured != r.Hinted })
	w.xdotool("key", backKey)
	w.await("Back to pause", func(r report) bool { return r.Screen == "pause" })

	before := w.await("the offline copy", func(r report) bool { return r.Kept })
	w.offline.Store(true)
	w.xdotool("key", "F5")
	w.await("the game start offline", func(r report) bool { return r.Loaded != before.Loaded && r.Screen == "play" && r.Tick > 0 })
}
