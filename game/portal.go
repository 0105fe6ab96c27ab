package game

import (
	"cmp"

	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
)

// goThrough leads the player to a portal's level, or says why it cannot.
func (g *Game) goThrough(portal *level.Portal) {
	src, err := loading.Beyond(g.files, g.level.Source, portal.Level)
	switch {
	case err != nil:
		g.warn(words.F("This portal leads nowhere: %v", err))
	case g.campaign != nil && !g.campaign.IsOpen(src.Name):
		g.menus.UI.Tell(g.campaign.Lock(src.Name))
	default:
		g.noteRecording()
		g.recorded = true
		g.start(src)
	}
}

// portalSign is the words over the portal that the hero is near, if any.
func (g *Game) portalSign() string {
	const reach = 5 // metres
	r := g.run
	for i := range g.level.Level.Portals {
		portal := &g.level.Level.Portals[i]
		if !r.Sim.Holds(portal.When) || r.Sim.Where(portal.Marker).Dist(r.now().Hero.Pos) > reach {
			continue
		}
		if portal.Text != "" {
			return g.level.About.Say(portal.Text)
		}
		if r.nearPortal != portal {
			r.nearPortal = portal
			r.beyond, _ = loading.Beyond(g.files, g.level.Source, portal.Level) // entering it tells what is wrong
		}
		if r.beyond.Name == "" {
			return ""
		}
		if g.campaign != nil && !g.campaign.IsOpen(r.beyond.Name) {
			return g.campaign.Lock(r.beyond.Name)
		}
		return words.F("To %s", cmp.Or(g.loader.About(r.beyond).Title, portal.Level))
	}
	return ""
}
