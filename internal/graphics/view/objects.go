package view

import (
	"lanternfall/internal/graphics/view/scenery"
	"lanternfall/level"
)

// objectLooks has a row for each kind of thing with models of its own, in the order that they are
// drawn. Each runs as the level loads, and adds to the frame's landmarks or to its passes.
var objectLooks = []func(f *frame){lanternLook, flameLook, goalLook, signLook, speakerLook, portalLook, shotLook, pickupLook, signalLook, updraftLook, wispLook, crumbleLook}

// solidScales animates the kinds of solid that change shape. Each one's file adds its row.
var solidScales = map[level.Kind]scenery.Scale{}
