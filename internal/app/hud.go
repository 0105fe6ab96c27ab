package app

import (
	"fmt"
	"slices"

	"lanternfall/assets"
	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
)

var elementPictures = map[combat.Element]*art.Picture{combat.Fire: art.Fire, combat.Frost: art.Frost, combat.Shock: art.Shock}

// showPlay makes the level the only screen.
func (a *App) showPlay() {
	a.only(&screen{name: playScreen, back: a.showPause, show: func(*ui.Page) {
		a.drawHUD()
		s, in := a.session, a.input
		switch {
		case s.run.Sim.Finished():
			if s.sinceGoal > cheerSeconds {
				a.showResults()
			}
		case s.script == nil:
			if in.Pause || in.Interrupted {
				a.showPause()
			}
		case in.Pause || in.Menu.Back || in.Pointer.Released:
			a.showPause()
		case s.script.ended && in.Menu.Confirm:
			a.takeOver()
		}
	}})
}

func (a *App) drawHUD() {
	s, now, tally := a.session, a.session.now(), a.tally()
	touch := a.controls.Device() == input.Touchscreen && a.steering()
	hud := ui.Play{
		Hearts: ui.Count{Have: now.Hero.Hearts, Of: now.Hero.MaxHearts},
		Embers: tally.Embers, Relics: tally.Relics, Element: elementPictures[now.Hero.Element],
		Seconds: tally.Seconds, ShowTimer: a.settings.Timer,
		Title: tally.Title, Subtitle: s.subtitle,
		NoFlashes: !a.settings.Flashes, Touch: touch,
	}
	if now.Sign >= 0 {
		hud.Sign = ui.Spans(a.stage.level.Signs[now.Sign].Text, a.prompts)
	}
	if boss := s.boss(); boss != nil {
		const wardenPhases = 3
		hud.Boss = ui.Boss{Name: "THE WARDEN", Health: float64(boss.Health) / float64(boss.MaxHealth), Phases: wardenPhases, Ward: elementPictures[boss.Ward]}
	}
	a.ui.HUD(&s.hud, hud)
	if touch {
		a.drawTouchControls()
	}
	if s.script != nil && s.script.ended && !now.Finished {
		text := "Tap for the menu"
		if confirm, _ := a.controls.PromptFor("confirm"); a.controls.Device() != input.Touchscreen {
			text = confirm + " takes over from here"
		}
		a.ui.Caption("END OF SCRIPT", text)
	}
}

// subtitle numbers a campaign level.
func subtitle(name string) string {
	if at := slices.Index(assets.Campaign(), name); at >= 0 {
		return fmt.Sprintf("LEVEL %d", at+1)
	}
	return ""
}

// boss is the warden from when it joins the fight until either side falls, or nil.
func (s *session) boss() *enemy.Status {
	enemies := s.now().Enemies
	for i := range enemies {
		e := &enemies[i]
		if e.Type != "warden" || e.Health <= 0 || !e.Hostile {
			continue
		}
		// Having met it, only its going home ends the fight: it also stands idle between moves.
		calm := e.State == enemy.Idle || e.State == enemy.Patrol
		s.bossMet = e.State != enemy.Return && (s.bossMet || !calm)
		if s.bossMet {
			return e
		}
	}
	return nil
}

func (a *App) drawTouchControls() {
	layout := a.controls.TouchLayout()
	stick := layout.Stick
	a.ui.TouchStick(ui.TouchButton{X: stick.Base.X, Y: stick.Base.Y, Radius: stick.Radius, Held: stick.Held}, stick.Knob.X, stick.Knob.Y)
	for _, b := range layout.Buttons {
		a.ui.TouchButton(ui.TouchButton{X: b.Centre.X, Y: b.Centre.Y, Radius: b.Radius, Picture: touchPictures[b.Action], Held: b.Held})
	}
}
