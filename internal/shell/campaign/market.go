package campaign

import (
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
)

// A Kind is a sort of thing for sale.
type Kind int

// The kinds.
const (
	Heart Kind = iota
	Cloak
	Hint // shows the way to a level's relics
)

// A Ware is something that embers buy. Saves go by its ID.
type Ware struct {
	ID    string
	Kind  Kind
	Of    string // a cloak's name, or a hint's level
	Color uint32 // of a cloak, as 0xRRGGBB
	Price int
}

// Wares lists all that the market ever sells.
func Wares() []Ware {
	wares := []Ware{
		{ID: "heart 1", Kind: Heart, Price: 50}, {ID: "heart 2", Kind: Heart, Price: 110},
		{ID: "moss cloak", Kind: Cloak, Of: words.Mark("Moss green"), Color: 0x3cb86a, Price: 15},
		{ID: "lake cloak", Kind: Cloak, Of: words.Mark("Lake blue"), Color: 0x3a8cf0, Price: 20},
		{ID: "dusk cloak", Kind: Cloak, Of: words.Mark("Dusk violet"), Color: 0xa458e8, Price: 30},
		{ID: "dawn cloak", Kind: Cloak, Of: words.Mark("Dawn gold"), Color: 0xffc83c, Price: 45},
	}
	for _, name := range assets.Campaign() {
		wares = append(wares, Ware{ID: name + " hint", Kind: Hint, Of: name, Price: 15})
	}
	return wares
}

// Owns reports whether a ware has been bought.
func (c *Campaign) Owns(ware Ware) bool { return slices.Contains(c.Save().Bought, ware.ID) }

func (c *Campaign) owned(kind Kind) []Ware {
	return slices.DeleteFunc(Wares(), func(ware Ware) bool { return ware.Kind != kind || !c.Owns(ware) })
}

// Purse is the embers left to spend: the most ever found in each level, less what has been bought.
func (c *Campaign) Purse() int { return purse(c.Save()) }

func purse(save store.Save) (embers int) {
	for _, name := range assets.Campaign() {
		embers += save.Levels[name].Embers
	}
	for _, ware := range Wares() {
		if slices.Contains(save.Bought, ware.ID) {
			embers -= ware.Price
		}
	}
	return max(embers, 0)
}

// Buy buys a ware, if the purse allows, and puts on a cloak. A cloak that is worn already is taken off.
func (c *Campaign) Buy(ware Ware) {
	worn := c.Save().Cloak == ware.ID
	c.Change(func(save *store.Save) {
		if !slices.Contains(save.Bought, ware.ID) {
			if purse(*save) < ware.Price {
				return
			}
			save.Bought = append(slices.Clip(save.Bought), ware.ID)
		}
		if worn {
			save.Cloak = ""
		} else if ware.Kind == Cloak {
			save.Cloak = ware.ID
		}
	})
}

// CloakColor is that of the cloak that the hero wears, or 0 for its own.
func (c *Campaign) CloakColor() uint32 {
	for _, ware := range c.owned(Cloak) {
		if ware.ID == c.Save().Cloak {
			return ware.Color
		}
	}
	return 0
}

// Hinted reports whether the hint for a level has been bought.
func (c *Campaign) Hinted(level string) bool {
	return slices.ContainsFunc(c.owned(Hint), func(ware Ware) bool { return ware.Of == level })
}
