package game

import (
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/player"
)

// direct moves a cutscene on, or starts one, and reports whether one has this frame.
func (g *Game) direct() bool {
	const deafSeconds = 0.5 // so that a press meant for the hero does not skip it
	r := g.run
	if r.director == nil {
		return false
	}
	cut := r.director.Advance(g.dt)
	if r.director.Showing() {
		// It is skipped as the button comes up again, so that the hero does not jump.
		held := g.menus.Controls.Tick(r.Camera.Direction).Buttons&(player.Jump|player.Attack) != 0
		if r.skipping && !held {
			r.director.Skip()
			cut = true
		}
		r.skipping = held && (r.skipping || !r.skipHeld && r.director.Age() > deafSeconds)
		r.skipHeld = held
	}
	if cut && r.Sim.Tick() == 0 && r.director.Age() == 0 {
		g.level.View.Reset() // an opening starts as it is, with nothing easing in
	}
	if cut {
		g.display.Light = 0
	}
	return r.director.Showing()
}

func (g *Game) drawCutscene() {
	director, m := g.run.director, g.menus
	m.UI.Cutscene(director.Age(), ui.Spans(g.level.About.Say(director.Caption()), m.Prompts), g.promptFor("jump"))
	if m.Controls.Device() == input.Touchscreen {
		m.OfferTap(input.Jump)
		m.TouchButton(input.Pause) // the others would cover the caption
	}
}

func (g *Game) promptFor(action string) ui.Prompt {
	if prompts := g.menus.Prompts(action); len(prompts) > 0 {
		return prompts[0]
	}
	return ui.Prompt{}
}
