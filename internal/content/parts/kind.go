// Package parts is the level builder's catalogue: one row for each thing that can be placed.
//
// A part's looks come from package kit, and may be redrawn. How it plays is stated here, as
// its body, and is a promise: a link that was shared once gives the same level for ever. So
// a row's ID, sizes, fields and body never change, and a field's choices may only grow.
package parts

import (
	"slices"

	"lanternfall/internal/content/kit"
)

// A Kind is one row of the catalogue.
type Kind struct {
	ID     int // in links
	Name   string
	Group  Group
	Sizes  [3]Span  // width, height and depth; a zero Span cannot be stretched
	Fields []*Field // at most MostFields
	Rests  Rest
	Lift   float64 // metres above a surface at which it is first put
	Trait  Trait
	Spin   int    // degrees a second, when it is first placed
	Figure string // the built-in model that the game shows for it, if any

	look func(kit.Spot, Variant)
	body func(*body, Variant)
}

// A Group is a page of the palette.
type Group int

// The groups, in the palette's order.
const (
	Land Group = iota
	Platforms
	Goals
	Enemies
	Hazards
	Signals
	Buildings
	Plants
	People
)

// GroupNames names each Group.
var GroupNames = []string{"Land", "Platforms", "Goals", "Enemies", "Hazards", "Signals", "Buildings", "Plants", "People"}

// A Rest is how a part meets the ground.
type Rest int

// The ways to rest.
const (
	Stands Rest = iota // on a surface, which it needs
	Hovers             // over a surface, or in the air
	Floats             // in the air, whatever is under it
)

// A Trait is a set of things that are true of a kind.
type Trait int

// The traits.
const (
	Sends   Trait = 1 << iota // a wire can start at it
	Opens                     // a wire opens it, where another part would appear
	Single                    // a level has at most one
	Fixed                     // no wire can end at it
	Still                     // it can have no path or spin of its own
	Worded                    // it has a text
	Named                     // and a name
	Varies                    // its seed changes it
	Scaled                    // its height scales the whole of it
	Round                     // its width is its depth too
	Volume                    // it is a box of air
	Footing                   // it is meant to be stood on
	Harms
	Travels // it is placed with a path
	// machine keeps the kit's own boxes and motions, which are how it works.
	machine
)

// Is reports whether the kind has any of some traits.
func (k *Kind) Is(traits Trait) bool { return k.Trait&traits != 0 }

// A Span is the sizes that one side of a part can have, in metres.
type Span struct{ Least, Usual, Most float64 }

// SizeStep is the metres by which a size changes.
const SizeStep = 0.5

// MostFields is the most fields that a kind can have.
const MostFields = 4

// Seeds is how many seeds there are.
const Seeds = 16

// A Variant is all that decides what one part is made of. The zero of each number is the usual one.
type Variant struct {
	Kind   *Kind
	Seed   int
	Steps  [3]int          // by which its width, height and depth differ from the usual
	Values [MostFields]int // the same, along each field's choices
}

// Size returns the metres of its width (0), height (1) or depth (2), or 0 if that cannot be stretched.
func (v Variant) Size(axis int) float64 {
	if axis == 2 && v.Kind.Is(Round) {
		axis = 0
	}
	return v.Kind.Sizes[axis].Usual + float64(float64(v.Steps[axis])*SizeStep)
}

func (v Variant) w() float64 { return v.Size(0) }
func (v Variant) h() float64 { return v.Size(1) }
func (v Variant) d() float64 { return v.Size(2) }

// Stretched returns the variant with one size changed by some steps, as far as its span allows.
func (v Variant) Stretched(axis, steps int) Variant {
	if axis == 2 && v.Kind.Is(Round) {
		axis = 0
	}
	span := v.Kind.Sizes[axis]
	v.Steps[axis] = min(max(v.Steps[axis]+steps, int((span.Least-span.Usual)/SizeStep)), int((span.Most-span.Usual)/SizeStep))
	return v
}

// Valid reports whether every number is one that the kind allows.
func (v Variant) Valid() bool {
	for i, value := range v.Values {
		if i >= len(v.Kind.Fields) && value != 0 || i < len(v.Kind.Fields) && !v.Kind.Fields[i].allows(value) {
			return false
		}
	}
	rounded := !v.Kind.Is(Round) || v.Steps[2] == 0
	return rounded && v.Seed >= 0 && v.Seed < Seeds && (v.Seed == 0 || v.Kind.Is(Varies)) && v == v.Stretched(0, 0).Stretched(1, 0).Stretched(2, 0)
}

var catalogue = slices.Concat(landKinds, platformKinds, goalKinds, enemyKinds, hazardKinds, signalKinds, buildingKinds, plantKinds, peopleKinds)

// All returns the catalogue, in the palette's order.
func All() []*Kind { return slices.Clone(catalogue) }

// ByID returns a kind, or nil.
func ByID(id int) *Kind { return find(func(k *Kind) bool { return k.ID == id }) }

// ByName returns a kind, or nil.
func ByName(name string) *Kind { return find(func(k *Kind) bool { return k.Name == name }) }

func find(wanted func(*Kind) bool) *Kind {
	if i := slices.IndexFunc(catalogue, wanted); i >= 0 {
		return catalogue[i]
	}
	return nil
}

// grouped puts kinds on a page of the palette.
func grouped(group Group, kinds []*Kind) []*Kind {
	for _, kind := range kinds {
		kind.Group = group
	}
	return kinds
}
