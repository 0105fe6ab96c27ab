package camera

// The camera's answer to speed and to open wings. Speeds are metres a second.
const (
	rushFrom, rushFull = 8.5, 12.0
	rushWiden          = 7.0 // degrees of view
	rushInRate         = 6.0
	rushOutRate        = 2.5 // slow, so that a chain of long jumps does not pump the view

	soarBack = 0.9 // metres farther off, to take in the wings
	soarDrop = 0.5 // metres lower that it looks, to take in the landing
	soarRate = 3.5
)

// A rush is how far the view has opened, each from 0 to 1.
type rush struct{ speed, soar float64 }

// follow eases toward what the hero is doing. A calm rig keeps one view.
func (r *rush) follow(dt float64, s Subject, calm bool) {
	var wanted rush
	if !calm && !s.Grounded && !s.Locked {
		wanted.speed = clamp((s.Vel.XZ().Len()-rushFrom)/(rushFull-rushFrom), 0, 1)
	}
	if !calm && s.Gliding {
		wanted.soar = 1
	}
	rate := rushOutRate
	if wanted.speed > r.speed {
		rate = rushInRate
	}
	r.speed += (wanted.speed - r.speed) * ease(rate, dt)
	r.soar += (wanted.soar - r.soar) * ease(soarRate, dt)
}
