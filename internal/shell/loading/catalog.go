package loading

import (
	"bytes"
	"cmp"
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
	"lanternfall/physics"
)

// About is what the menus say of a level.
type About struct {
	Title            string
	Hash             string // empty until the level has been read
	Broken           bool
	Par, Gold        float64 // seconds; gold is the stored run's
	Embers, Lanterns int
	Relics           []string

	translations level.Translations
	story        bool // the game's own catalogues have its words
}

// Say gives a text of the level in the player's language.
func (a About) Say(text string) string {
	translated, found := a.translations.Of(text, words.Wanted())
	if !found && a.story && text != "" {
		return words.In(words.Story, text)
	}
	return translated
}

func describe(src Source, lvl *level.Level, stored *replay.Script) About {
	about := About{
		Title: cmp.Or(lvl.Title, src.fallbackTitle()), Hash: lvl.Hash, Par: lvl.Par,
		Lanterns: len(lvl.Checkpoints), Relics: sim.RelicNames(lvl),
		translations: lvl.Translations, story: src.hasStory(),
	}
	if stored != nil {
		about.Gold = float64(stored.Ticks()) * physics.TickSeconds
	}
	for _, pickup := range lvl.Pickups {
		if pickup.Type == level.Ember {
			about.Embers++
		}
	}
	return about
}

// storedRun returns the run that comes with a built-in level, or nil.
func storedRun(src Source, lvl *level.Level) *replay.Script {
	text, found := assets.Run(src.Name)
	if script, err := replay.Parse(src.Name, text); found && err == nil && script.LevelHash == lvl.Hash {
		return script
	}
	return nil
}

// storedTitle is the title in a built-in level's run, which is at hand while a browser still fetches the level.
func storedTitle(src Source) string {
	text, _ := assets.Run(src.Name)
	header, _, _ := bytes.Cut(text, []byte("}\n"))
	if script, err := replay.Parse(src.Name, slices.Concat(header, []byte("}"))); err == nil && src.hasStory() {
		return script.Title
	}
	return ""
}

// About returns what is known of a level so far, with its title in the player's language, and sets about learning the rest.
func (l *Loader) About(src Source) About {
	about, asked := l.known(src)
	if asked {
		return about
	}
	l.learn(src, About{Title: storedTitle(src)})
	about, _ = l.known(src)
	go func(opened func(string, *level.Level)) {
		l.reading.Lock()
		defer l.reading.Unlock()
		if _, err := l.read(src, opened); err != nil {
			l.learn(src, About{Broken: true})
		}
	}(l.Opened)
	return about
}

// Title is a level's title if that is known already. It starts no reading.
func (l *Loader) Title(src Source) string {
	about, _ := l.known(src)
	return about.Title
}

// Forget makes the next About read a level again.
func (l *Loader) Forget(src Source) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.catalog, src.Name)
}

func (l *Loader) known(src Source) (About, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	about, asked := l.catalog[src.Name]
	about.story = src.hasStory()
	about.Title = cmp.Or(about.Say(about.Title), about.Say(src.fallbackTitle()))
	return about, asked
}

func (l *Loader) learn(src Source, about About) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.catalog == nil {
		l.catalog = map[string]About{}
	}
	l.catalog[src.Name] = about
}
