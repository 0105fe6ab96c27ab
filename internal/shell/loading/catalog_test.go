package loading

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
)

func TestALevelOfTheCampaignOrATrialHasItsTitleBeforeItIsRead(t *testing.T) {
	var l Loader
	l.reading.Lock() // as if each download never ended
	for _, name := range append(assets.Campaign(), assets.Trials()...) {
		lvl, err := levelfile.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if about := l.About(Named(name)); about.Title != lvl.Title || about.Hash != "" {
			t.Errorf("%s is first called %q, and then %q", name, about.Title, lvl.Title)
		}
	}
}
