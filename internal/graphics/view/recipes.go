package view

import (
	"lanternfall/combat"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
)

type recipe = particle.Recipe

var (
	fire  = sketch.TonesOf(combat.Fire, sketch.Lantern)
	frost = sketch.TonesOf(combat.Frost, sketch.Lantern)
	shock = sketch.TonesOf(combat.Shock, sketch.Lantern)

	gold, amber = sketch.Lantern.Bright, sketch.Lantern.Deep
	dust        = sketch.Hex(0xfff3e2)
	oldDust     = sketch.Fade(sketch.Hex(0xecd6e4), 0.7)
)

// Moving about.
var (
	footfall = recipe{Shape: particle.Puff, Count: 2, Life: 0.38, Level: true, Radius: 0.12, Speed: 0.5, Rise: 0.8, Drag: 3, Size: 0.13, Color: dust, EndColor: oldDust}
	dustRing = recipe{Shape: particle.Puff, Count: 10, Life: 0.45, Level: true, Radius: 0.3, Speed: 4, Rise: 0.7, Drag: 6, Size: 0.18, Color: dust, EndColor: oldDust}
	scuff    = recipe{Shape: particle.Puff, Life: 0.4, Radius: 0.12, Speed: 0.3, Rise: 0.8, Size: 0.13, Color: dust, EndColor: oldDust}
	wake     = recipe{Shape: particle.Mote, Life: 0.45, Radius: 0.22, Speed: 0.4, Size: 0.06, EndSize: 0.02, Color: gold, EndColor: amber}
	wingDust = recipe{Shape: particle.Star, Count: 9, Life: 0.55, Level: true, Radius: 0.4, Speed: 3, Rise: -1.5, Drag: 4, Size: 0.15, Color: gold, EndColor: amber}
	ripple   = recipe{Shape: particle.Ripple, Life: 0.35, Size: 0.3, EndSize: 1.25, Color: sketch.Fade(gold, 0.8), EndColor: amber}
)

// Fighting.
var (
	sparks     = recipe{Shape: particle.Spark, Count: 12, Life: 0.32, Radius: 0.1, Speed: 10, Rise: 1.5, Gravity: 12, Drag: 5, Size: 0.06, EndSize: 0.025, Color: gold, EndColor: amber}
	impact     = recipe{Shape: particle.Star, Life: 0.17, Size: 0.72, EndSize: 0.15, Color: gold, EndColor: amber}
	halo       = recipe{Shape: particle.Halo, Life: 0.3, Size: 0.3, EndSize: 1.3, Color: sketch.Fade(gold, 0.8), EndColor: amber}
	flare      = recipe{Shape: particle.Flash, Life: 0.5, Size: 1.4, EndSize: 2.4, Color: sketch.Fade(amber, 0.8), EndColor: amber}
	rubble     = recipe{Shape: particle.Shard, Count: 10, Life: 0.65, Level: true, Radius: 0.5, Speed: 3, Rise: 6, Gravity: 18, Size: 0.17, EndSize: 0.06, Color: sketch.Hex(0xc9b8c4), EndColor: sketch.Hex(0x7a6c94)}
	gloomSmoke = recipe{Shape: particle.Puff, Count: 13, Life: 0.65, Radius: 0.25, Speed: 3.4, Rise: 0.8, Gravity: -2.5, Drag: 4.5, Size: 0.36, Color: sketch.Hex(0x7a4cb8), EndColor: sketch.Fade(sketch.Gloom.Deep, 0.7)}
	freedLight = recipe{Shape: particle.Mote, Count: 12, Life: 1.4, Radius: 0.2, Speed: 3, Rise: 1.5, Gravity: -3, Drag: 2.6, Swirl: 1.5, Size: 0.07, EndSize: 0.03, Color: gold, EndColor: amber}
)

// The elements.
var (
	burning = recipe{Shape: particle.Flame, Life: 0.5, Level: true, Radius: 0.1, Rise: 1, Gravity: -3, Size: 0.2, EndSize: 0.03, Color: fire.Bright, EndColor: fire.Deep}
	snow    = recipe{Shape: particle.Shard, Life: 0.8, Radius: 0.3, Speed: 0.3, Gravity: 1, Size: 0.11, EndSize: 0.02, Color: frost.Bright, EndColor: frost.Deep}
	zigzag  = recipe{Shape: particle.Zigzag, Life: 0.13, Radius: 0.18, Size: 0.33, EndSize: 0.3, Color: shock.Bright, EndColor: shock.Deep}

	auras = map[combat.Element]recipe{combat.Fire: burning.Scaled(0.75), combat.Frost: snow, combat.Shock: zigzag}
)

// Light.
var (
	glint         = recipe{Shape: particle.Star, Life: 0.6, Radius: 0.55, Rise: 0.4, Size: 0.17, Color: gold, EndColor: amber}
	twinkles      = recipe{Shape: particle.Star, Count: 7, Life: 0.45, Radius: 0.1, Speed: 3.6, Rise: 1.2, Drag: 5, Size: 0.2, Color: gold, EndColor: amber}
	embersRising  = recipe{Shape: particle.Mote, Life: 1.4, Radius: 0.35, Speed: 0.25, Rise: 1.3, Size: 0.05, EndSize: 0.02, Color: gold, EndColor: amber}
	moths         = recipe{Shape: particle.Mote, Life: 3, Radius: 0.9, Speed: 0.22, Rise: 0.15, Swirl: 0.9, Size: 0.04, EndSize: 0.03, Color: gold, EndColor: amber}
	kindleSparks  = recipe{Shape: particle.Spark, Count: 26, Life: 0.9, Speed: 7, Rise: 3, Gravity: 7, Drag: 2.2, Size: 0.04, EndSize: 0.01, Color: gold, EndColor: amber}
	kindleRipple  = recipe{Shape: particle.Ripple, Life: 1.3, Size: 0.4, EndSize: 7, Color: gold, EndColor: amber}
	kindleSpiral  = recipe{Shape: particle.Mote, Count: 40, Life: 2.8, Level: true, Radius: 1, Speed: 2.6, Rise: 2, Gravity: -2, Drag: 1.6, Swirl: 1.8, Size: 0.06, EndSize: 0.03, Color: gold, EndColor: amber}
	paperLanterns = recipe{Shape: particle.Paper, Count: 9, Life: 8, Level: true, Radius: 1.7, Speed: 1.5, Rise: 1.3, Gravity: -0.65, Drag: 0.7, Swirl: 0.15, Size: 0.2, EndSize: 0.2, Color: gold, EndColor: sketch.Hex(0xff6a1f)}
	paperLantern  = recipe{Shape: particle.Paper, Life: 9, Level: true, Radius: 2.6, Speed: 2.4, Rise: 1.3, Gravity: -0.5, Drag: 0.5, Swirl: 0.1, Size: 0.26, EndSize: 0.26, Color: gold, EndColor: sketch.Hex(0xff6a1f)}
)
