package view

import (
	"lanternfall/internal/graphics/view/scenery"
	"lanternfall/level"
)

// An objectLook shows one kind of thing that has models of its own. Any field may be empty.
type objectLook struct {
	models []string                                             // loaded with the level
	place  func(l *landmarks, lvl *level.Level, models *models) // adds those that can be lit
	show   func(f *frame)                                       // draws the rest, on each frame
}

// objectLooks has a row for each kind, in the order that they are drawn.
var objectLooks = []objectLook{lanternLook, goalLook, signLook, shotLook, pickupLook}

// solidScales animates the kinds of solid that change shape. Each one's file adds its row.
var solidScales = map[level.Kind]scenery.Scale{}
