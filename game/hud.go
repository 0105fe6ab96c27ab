package game

import (
	"fmt"
	"strings"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
)

var elementPictures = map[combat.Element]*art.Picture{combat.Fire: art.Fire, combat.Frost: art.Frost, combat.Shock: art.Shock}

// showPlay makes the level the only screen.
func (g *Game) showPlay() {
	subtitle := ""
	if number := campaign.Number(g.level.Source.Name); number > 0 {
		subtitle = fmt.Sprintf("LEVEL %d", number)
	} else if number := campaign.TrialNumber(g.level.Source.Name); number > 0 {
		subtitle = fmt.Sprintf("TRIAL %d", number)
	}
	g.menus.Only(&menus.Screen{Name: menus.PlayScreen, Back: g.showPause, Show: func(*ui.Page) {
		if g.run.director.Showing() {
			g.drawCutscene()
		} else {
			g.drawHUD(subtitle)
		}
		r, in := g.run, g.menus.Input
		switch {
		case r.Sim.Finished():
			if r.sinceGoal > cheerSeconds && !r.director.Showing() {
				g.showResults()
			}
		case r.script == nil:
			if in.Pause || in.Interrupted {
				g.showPause()
			}
		case in.Pause || in.Menu.Back || in.Pointer.Released:
			g.showPause()
		case r.script.ended && in.Menu.Confirm:
			g.takeOver()
		}
	}})
}

func (g *Game) drawHUD(subtitle string) {
	r, m := g.run, g.menus
	now, tally, onTouchscreen := r.now(), r.tally(), m.Controls.Device() == input.Touchscreen
	hud := ui.Play{
		Hearts: ui.Count{Have: now.Hero.Hearts, Of: now.Hero.MaxHearts},
		Embers: tally.Embers, Relics: tally.Relics, Element: elementPictures[now.Hero.Element],
		Seconds: tally.Seconds, ShowTimer: g.settings.Timer && !g.atHome() || g.inTrial() || r.rival != nil,
		Title: tally.Title, Subtitle: subtitle,
		NoFlashes: !g.settings.Flashes, Touch: onTouchscreen && g.steering(),
	}
	if !now.Finished {
		hud.Threats = threats(now, r.Frame().Camera)
	}
	hud.Keys, hud.Countdown = keysAndTimer(g.level.Level, now)
	if hint := r.coach.Hint(); hint != "" && !now.Finished {
		hud.Hint = ui.Spans(hint, m.Prompts)
	}
	if now.Sign >= 0 {
		hud.Sign = ui.Spans(g.level.Level.Signs[now.Sign].Text, m.Prompts)
	} else if text := g.portalSign(); text != "" {
		hud.Sign = ui.Spans(text, m.Prompts)
	}
	if hud.Speech = g.speech(); hud.Speech.Page != nil {
		hud.Sign = nil
	}
	if boss := r.boss(); boss != nil {
		hud.Boss = ui.Boss{
			Name: strings.ToUpper(boss.Boss), Health: float64(boss.Health) / float64(boss.MaxHealth),
			PhaseName: strings.ToUpper(boss.Fight.PhaseName), Phase: boss.Phase, Phases: boss.Phases,
			Open: !boss.Fight.Guarded, Ward: elementPictures[boss.Ward],
		}
		if boss.State == enemy.Waking {
			hud.Boss.Entrance = 1 - float64(boss.StateTicks)/float64(boss.StateLength)
		}
	}
	if m.UI.HUD(&r.hud, hud); hud.Touch {
		m.TouchControls()
	}
	if r.script != nil && r.script.ended && !now.Finished {
		text := "Tap for the menu"
		if confirm, _ := m.Controls.PromptFor("confirm"); !onTouchscreen {
			text = confirm + " takes over from here"
		}
		m.UI.Caption("END OF SCRIPT", text)
	}
}

// speech is what the speaker beside the hero is saying.
func (g *Game) speech() ui.Speech {
	talk := g.run.now().Talk
	if talk.Speaker < 0 || g.run.Sim.Finished() {
		return ui.Speech{}
	}
	speaker := &g.level.Level.Speakers[talk.Speaker]
	speech := ui.Speech{Near: len(speaker.Pages) > 0, Name: speaker.Called, Offer: "Talk", Next: g.promptFor("lock")}
	if g.keepsMarket(talk.Speaker) {
		speech.Offer = "Buy"
	}
	if talk.Page >= 0 {
		page := speaker.Pages[talk.Page]
		speech.Page, speech.Seconds, speech.Share = ui.Spans(page.Text, g.menus.Prompts), menus.Seconds(talk.Ticks), float64(talk.Ticks)/float64(page.Ticks)
	}
	return speech
}
