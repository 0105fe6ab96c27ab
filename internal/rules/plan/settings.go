package plan

import (
	"cmp"
	"errors"
	"strings"

	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/kit"
	"lanternfall/level"
)

// Settings are the scene's. Each number is an index into its list, and the lists may only grow.
type Settings struct {
	Title                                    string
	Sky, Land, Music, Gloom, Fights, MoveSet int
	Par                                      int // seconds; 0 for none
}

// MostPar is in seconds.
const MostPar = 3600

// An Option is one choice of a setting.
type Option[Value any] struct {
	Label string
	Value Value
}

// The choices of each setting.
var (
	Skies = []Option[*kit.Sky]{
		{"Sunset clouds", &kit.MeadowSky}, {"Open sea", &kit.WindmillsSky}, {"Cavern", &kit.CavernsSky}, {"Storm", &kit.FoundrySky}, {"Stars", &kit.BeaconSky},
	}
	Lands = []Option[*kit.Palette]{
		{"Meadow", &kit.MeadowPalette}, {"Harvest", &kit.WindmillsPalette}, {"Snow", &kit.CavernsPalette}, {"Ash", &kit.FoundryPalette}, {"Moonlit", &kit.BeaconPalette},
	}
	Tunes = []Option[string]{
		{"Meadow", "meadow"}, {"Windmills", "windmills"}, {"Caverns", "caverns"}, {"Foundry", "foundry"}, {"Beacon", "beacon"},
		{"Title", "title"}, {"Boss", "boss"}, {"Ending", "ending"}, {"Silence", "none"},
	}
	Glooms   = []Option[float64]{{"Light", 0.3}, {"Deep", 0.7}, {"None", 0}}
	Fights   = []Option[string]{{"Normal", "normal"}, {"Fierce", "fierce"}, {"Gentle", "gentle"}}
	MoveSets = []Option[level.Moves]{{"All", level.LongJump | level.Glide}, {"No glide", level.LongJump}, {"No long jump", level.Glide}, {"Jumps only", 0}}
)

// A Setting is one of the numbers that choose from a list.
type Setting struct {
	Label   string
	Choices []string
	Value   *int
}

// Lists returns the settings that choose from a list, in the order that a code holds them.
func (s *Settings) Lists() []Setting {
	return []Setting{
		{"Sky", labels(Skies), &s.Sky}, {"Land", labels(Lands), &s.Land}, {"Music", labels(Tunes), &s.Music},
		{"Gloom", labels(Glooms), &s.Gloom}, {"Fights", labels(Fights), &s.Fights}, {"Moves", labels(MoveSets), &s.MoveSet},
	}
}

func labels[Value any](options []Option[Value]) (list []string) {
	for _, option := range options {
		list = append(list, option.Label)
	}
	return list
}

func (s Settings) validateSettings() error {
	for _, setting := range s.Lists() {
		if *setting.Value < 0 || *setting.Value >= len(setting.Choices) {
			return ErrNewer
		}
	}
	if s.Par < 0 || s.Par > MostPar || !isText(s.Title, LongestTitle, false) {
		return errors.New("its title or its par is wrong")
	}
	return nil
}

// Palette returns the colours of the land.
func (s Settings) Palette() *kit.Palette { return Lands[s.Land].Value }

// Atmosphere returns the sky and the light.
func (s Settings) Atmosphere() kit.Sky { return *Skies[s.Sky].Value }

// Allowed returns the moves that the hero has.
func (s Settings) Allowed() level.Moves { return MoveSets[s.MoveSet].Value }

func (s Settings) properties() glb.Props {
	props := kit.Plan{Name: Tunes[s.Music].Value, Title: s.Title, Par: float64(s.Par), Fights: Fights[s.Fights].Value, Sky: s.Atmosphere()}.Settings()
	if props["gloom"] = Glooms[s.Gloom].Value; s.MoveSet != 0 {
		props["moves"] = cmp.Or(strings.Join(s.Allowed().Names(), ", "), "none")
	}
	return props
}
