package bot

import (
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
	"lanternfall/player"
)

// Masher locks on and presses attack six times a second. It never touches the stick.
func Masher() Bot {
	var seen sim.Snapshot
	return func(s *sim.Sim) player.Input {
		s.Snapshot(&seen)
		switch beat := seen.Tick % 10; {
		case beat == 0:
			return player.Input{Buttons: player.Attack}
		case beat == 5 && seen.Target < 0:
			return player.Input{Buttons: player.Lock}
		}
		return player.Input{}
	}
}

// Bouncer jumps onto the nearest enemy and strikes downward, over and over. It heeds no tell.
func Bouncer() Bot {
	var seen sim.Snapshot
	var held player.Buttons
	return func(s *sim.Sim) player.Input {
		s.Snapshot(&seen)
		hero := &seen.Hero
		foe := nearestFoe(&seen, hero.Pos)
		if foe < 0 {
			return player.Input{}
		}
		e := &seen.Enemies[foe]
		offset, above := e.Pos.Sub(hero.Pos).XZ(), hero.Pos.Y-e.Pos.Y
		var buttons player.Buttons
		switch {
		case !hero.Grounded && offset.Len() < e.Body.Radius+0.5 && above > 0.7*e.Body.Height:
			buttons = player.Attack &^ held
		case hero.Grounded && offset.Len() < e.Body.Radius+4, !hero.Grounded && hero.Vel.Y <= 0 && above < e.Body.Height:
			buttons = player.Jump &^ held
		case hero.Vel.Y > 0:
			buttons = player.Jump & held
		}
		held = buttons
		const lead = 0.25 // seconds of its own drift that it steers against
		stick := offset.Sub(hero.Vel.XZ().Scale(lead))
		return player.NewInput(physics.Vec2{}.Toward(stick, 1), buttons)
	}
}
