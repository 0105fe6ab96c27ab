package kit

import (
	"math"
	"strings"
)

// Speaker stands a villager here, facing someone who comes the way that the spot
// faces. Its kind is traveller, elder, baker, smith, child, keeper or balloonist.
func (s Spot) Speaker(kind, name string, pages ...string) *Piece {
	return s.Clear(1.2).Turn(180).marker("Speaker_"+kind).Set("name", name).Set("text", strings.Join(pages, "\n"))
}

// Portal stands a round gate to another level here, across the way that the spot faces.
func (s Spot) Portal(level string) *Piece { return s.Clear(2.4).marker("Portal").Set("level", level) }

// Camera adds to a cutscene a view from here toward a target. It takes so many
// seconds to get here or, if it is the first or has "cut" set, stays so long.
func (s Spot) Camera(scene string, target Spot, seconds float64) *Piece {
	camera := s.Toward(target).marker("Camera").Set("scene", scene).Set("seconds", seconds)
	camera.node.Lens = 50
	return camera.Pitch(math.Atan2(target.Pos.Y-s.Pos.Y, s.Distance(target)) * 180 / math.Pi)
}

// GreatLantern places a checkpoint that shows from anywhere in the level, and sends a signal once it is lit.
func (s Spot) GreatLantern(signal string) *Piece {
	return s.RoundFloor(2.6).marker("Checkpoint").Set("great", true).Set("signal", signal)
}

// KeptLantern places a lantern that the hero cannot light, and that burns once a condition holds.
func (s Spot) KeptLantern(when string) *Piece {
	return s.RoundFloor(1.7).marker("Checkpoint").Set("lit_when", when)
}
