package game

import (
	"strings"

	"lanternfall/combat"
	"lanternfall/enemy"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/words"
)

var elementPictures = map[combat.Element]*art.Picture{combat.Fire: art.Fire, combat.Frost: art.Frost, combat.Shock: art.Shock}

// showPlay makes the level the only screen.
func (g *Game) showPlay() {
	g.menus.Only(&menus.Screen{Name: menus.PlayScreen, Back: g.showPause, Show: func(*ui.Page) {
		if g.run.director.Showing() {
			g.drawCutscene()
		} else {
			g.drawHUD()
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

// subtitle gives the level's place in the campaign.
func (g *Game) subtitle() string {
	if number := campaign.Number(g.level.Source.Name); number > 0 {
		return words.F("LEVEL %d", number)
	} else if number := campaign.TrialNumber(g.level.Source.Name); number > 0 {
		return words.F("TRIAL %d", number)
	}
	return ""
}

func (g *Game) drawHUD() {
	r, m := g.run, g.menus
	now, tally, onTouchscreen := r.now(), r.tally(), m.Controls.Device() == input.Touchscreen
	hud := ui.Play{
		Hearts: ui.Count{Have: now.Hero.Hearts, Of: now.Hero.MaxHearts},
		Embers: tally.Embers, Relics: tally.Relics, Element: elementPictures[now.Hero.Element],
		Seconds: tally.Seconds, ShowTimer: g.settings.Timer && !g.atHome() || g.inTrial() || r.rival != nil,
		Title: tally.Title, Subtitle: g.subtitle(),
		NoFlashes: !g.settings.Flashes,
	}
	if onTouchscreen && g.steering() {
		hud.TouchReach = m.TouchReach()
	}
	if !now.Finished {
		hud.Threats = threats(now, r.Frame().Camera)
	}
	hud.Keys, hud.Countdown = keysAndTimer(g.level.Level, now)
	if hint := r.coach.Hint(onTouchscreen); hint != "" && !now.Finished {
		hud.Hint = ui.Spans(hint, m.Prompts)
	}
	if now.Sign >= 0 {
		hud.Sign = ui.Spans(g.level.About.Say(g.level.Level.Signs[now.Sign].Text), m.Prompts)
	} else if text := g.portalSign(); text != "" {
		hud.Sign = ui.Spans(text, m.Prompts)
	}
	if hud.Speech = g.speech(); hud.Speech.Page != nil {
		hud.Sign = nil
	}
	if boss := r.boss(); boss != nil {
		hud.Boss = ui.Boss{
			Name: strings.ToUpper(words.In(words.Story, boss.Boss)), Health: float64(boss.Health) / float64(boss.MaxHealth),
			PhaseName: strings.ToUpper(words.In(words.Story, boss.Fight.PhaseName)), Phase: boss.Phase, Phases: boss.Phases,
			Open: !boss.Fight.Guarded, Ward: elementPictures[boss.Ward],
		}
		if boss.State == enemy.Waking {
			hud.Boss.Entrance = 1 - float64(boss.StateTicks)/float64(boss.StateLength)
		}
	}
	if m.UI.HUD(&r.hud, hud); hud.TouchReach > 0 {
		m.OfferTap(input.Lock)
		m.TouchControls()
	}
	if r.script != nil && r.script.ended && !now.Finished {
		text := words.T("Tap for the menu")
		if confirm, _ := m.Controls.PromptFor("confirm"); !onTouchscreen {
			text = words.F("%s takes over from here", confirm)
		}
		m.UI.Caption(words.T("END OF SCRIPT"), text)
	}
}

// speech is what the speaker beside the hero is saying.
func (g *Game) speech() ui.Speech {
	talk := g.run.now().Talk
	if talk.Speaker < 0 || g.run.Sim.Finished() {
		return ui.Speech{}
	}
	speaker := &g.level.Level.Speakers[talk.Speaker]
	speech := ui.Speech{Near: len(speaker.Pages) > 0, Name: g.level.About.Say(speaker.Called), Offer: words.T("Talk"), Next: g.promptFor("lock")}
	if g.keepsMarket(talk.Speaker) {
		speech.Offer = words.T("Buy")
	}
	if talk.Page >= 0 {
		page := speaker.Pages[talk.Page]
		speech.Page, speech.Seconds, speech.Share = ui.Spans(g.level.About.Say(page.Text), g.menus.Prompts), menus.Seconds(talk.Ticks), float64(talk.Ticks)/float64(page.Ticks)
	}
	return speech
}
