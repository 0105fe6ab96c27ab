package main

import (
	"math"

	"lanternfall/physics"
	"lanternfall/player"
)

// paceKey walks, or runs for a player whose keys walk.
const paceKey = "Shift_L"

// A chord is some move keys, and the world direction that they give.
type chord struct {
	keys []string
	move physics.Vec2
}

// A keyboard is every chord, with forward toward −Z.
type keyboard []chord

func newKeyboard(runByDefault bool) keyboard {
	chords := keyboard{{}}
	for right, across := range [][]string{{"a"}, nil, {"d"}} {
		for forward, along := range [][]string{{"s"}, nil, {"w"}} {
			x, y := float64(right-1), float64(forward-1)
			if length := math.Hypot(x, y); length > 0 {
				keys := append(append([]string{}, across...), along...)
				move := physics.Vec2{X: x / length, Z: -y / length}
				run, walk := keys, append([]string{paceKey}, keys...)
				if !runByDefault {
					run, walk = walk, run
				}
				chords = append(chords, chord{run, move}, chord{walk, move.Scale(0.5)})
			}
		}
	}
	return chords
}

func (k keyboard) nearest(stick physics.Vec2) chord {
	best := k[0]
	for _, c := range k {
		if c.move.Dist(stick) < best.move.Dist(stick) {
			best = c
		}
	}
	return best
}

// keysFor returns what to hold for an input.
func (k keyboard) keysFor(in player.Input) []string {
	keys := append([]string{}, k.nearest(in.Move()).keys...)
	for _, row := range []struct {
		button player.Buttons
		key    string
	}{{player.Jump, "space"}, {player.Attack, "left click"}, {player.Dodge, "right click"}, {player.Lock, "q"}} {
		if in.Buttons&row.button != 0 {
			keys = append(keys, row.key)
		}
	}
	return keys
}
