package view

import (
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestACloakChangesMuchOfTheHeroAndComesOffAgain(t *testing.T) {
	p := screen(t, scenetest.Level(), "5 view=0,10,3", Options{})
	own := p.picture()
	_, whole := p.heroPixels()
	for _, cloak := range []uint32{0x3a8cf0, 0} {
		p.Cloak = cloak
		p.Update(p.Run.Frame(), nil, 0)
		if _, count := changed(own, p.picture()); cloak == 0 && count > 0 || cloak != 0 && (count < whole/6 || count > whole*3/4) {
			t.Errorf("the cloak %x changes %d of the hero's %d pixels", cloak, count, whole)
		}
	}
}
