// Package plan is a level as the builder holds it: a short list of parts from the catalogue,
// and the scene's settings. It edits and undoes, writes and reads the code that a link
// carries, and makes the .glb that is played.
package plan

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/content/shape"
	"lanternfall/physics"
)

// The limits of a plan.
const (
	MostParts    = 2000
	MostStops    = 12 // on a path
	MostWires    = 32 // that end at one part
	LongestTitle = 80 // characters
	LongestName  = 40
	LongestText  = 400
	mostEnemies  = 1000
	// Reach is the metres from the origin, along each axis, within which every part and every stop lies.
	Reach = 400
)

// A Plan is a level. It is a value: an edit returns another, and no Part is ever changed.
type Plan struct {
	Settings
	Parts []*Part
}

// A Part is one thing that has been placed.
type Part struct {
	parts.Variant
	At   Point
	Turn int // in TurnSteps, clockwise from above; 0 faces -Z
	On   int // one more than the index of the part that it rests on, and moves with; 0 for none

	Path []Point // the stops that it travels to, from At
	Pace int     // along Paces, from the usual
	Spin int     // in TurnSteps a second

	Wires      []Wire
	Text, Name string
}

// TurnStep is in degrees, and Turns of them make a circle.
const (
	TurnStep = 15
	Turns    = 24
)

// MostSpin is the fastest that a part spins, in TurnSteps a second.
const MostSpin = 12

// Paces are the speeds along a path, in metres a second.
var Paces = []float64{1, 1.5, 2, 3, 4, 6, 8}

// UsualPace is an index into Paces.
const UsualPace = 3

// A Wire makes its part answer to another's signal.
type Wire struct {
	From  int  // the sender's index
	Not   bool // it asks for the signal to be off
	Moves bool // it runs the part's motion, where otherwise it opens the part or brings it there
}

// A Point counts in quarters of a metre, so that it is exact.
type Point struct{ X, Y, Z int }

// PerMetre is how many of a Point's units make a metre.
const PerMetre = 4

// PointAt returns the nearest point to a place.
func PointAt(v physics.Vec3) Point {
	units := func(metres float64) int { return int(math.Round(metres * PerMetre)) }
	return Point{units(v.X), units(v.Y), units(v.Z)}
}

// Vec returns the point in metres.
func (p Point) Vec() physics.Vec3 {
	return shape.V(float64(p.X)/PerMetre, float64(p.Y)/PerMetre, float64(p.Z)/PerMetre)
}

// Add returns the sum.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns the difference.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

func (p Point) inReach() bool {
	return max(p.X, p.Y, p.Z) <= Reach*PerMetre && min(p.X, p.Y, p.Z) >= -Reach*PerMetre
}

// Turned turns a place as a part with so many TurnSteps does.
func Turned(v physics.Vec3, turn int) physics.Vec3 {
	return v.XZ().Turn(shape.SinCos(float64(-turn * TurnStep))).At(v.Y)
}

// NewPart returns a part of a kind as it is first placed.
func NewPart(kind *parts.Kind) Part {
	p := Part{Variant: parts.Variant{Kind: kind}, Spin: kind.Spin / TurnStep}
	if kind.Is(parts.Travels) {
		p.Path = []Point{{Z: -10 * PerMetre}}
	}
	return p
}

// Moves reports whether the part has a motion of its own.
func (p *Part) Moves() bool { return len(p.Path) > 0 || p.Spin != 0 }

// Equal reports whether two parts are the same in every way.
func (p *Part) Equal(q *Part) bool {
	return p == q || p.Variant == q.Variant && p.At == q.At && p.Turn == q.Turn && p.On == q.On && p.Pace == q.Pace && p.Spin == q.Spin &&
		p.Text == q.Text && p.Name == q.Name && slices.Equal(p.Path, q.Path) && slices.Equal(p.Wires, q.Wires)
}

// Equal reports whether two plans are the same in every way.
func (p Plan) Equal(q Plan) bool { return p.Settings == q.Settings && p.SameParts(q) }

// SameParts reports whether two plans differ at most in their settings.
func (p Plan) SameParts(q Plan) bool { return slices.EqualFunc(p.Parts, q.Parts, (*Part).Equal) }

// Find returns the index of the first part of a kind, or -1.
func (p Plan) Find(id int) int {
	return slices.IndexFunc(p.Parts, func(part *Part) bool { return part.Kind.ID == id })
}

// Validate says what no plan may be. Every other function of a plan needs one that passes.
func (p Plan) Validate() error {
	if len(p.Parts) > MostParts {
		return errTooManyParts
	}
	if err := p.validateSettings(); err != nil {
		return err
	}
	counts, enemies := map[*parts.Kind]int{}, 0
	for i, part := range p.Parts {
		if err := p.validatePart(i); err != nil {
			return err
		}
		if counts[part.Kind]++; counts[part.Kind] > 1 && part.Kind.Is(parts.Single) {
			return errors.New("a level has only one start and one beacon")
		}
		if part.Kind.Group == parts.Enemies {
			enemies++
		}
	}
	switch {
	case counts[parts.ByID(parts.StartID)] == 0:
		return errors.New("a level needs its start")
	case enemies > mostEnemies:
		return errors.New("a level has at most 1,000 enemies")
	}
	return nil
}

var errTooManyParts = errors.New("a level has at most 2,000 parts")

func (p Plan) validatePart(i int) error {
	part := p.Parts[i]
	kind, pace := part.Kind, UsualPace+part.Pace
	switch {
	case !part.At.inReach() || slices.ContainsFunc(part.Path, func(stop Point) bool { return !part.At.Add(stop).inReach() }):
		return errors.New("everything must lie within 400 m of the middle of the level")
	case len(part.Path) > MostStops:
		return errors.New("a path has at most 12 stops")
	case len(part.Wires) > MostWires:
		return errors.New("at most 32 wires end at one part")
	case !part.Valid() || part.Turn < 0 || part.Turn >= Turns || pace < 0 || pace >= len(Paces) || part.Spin < -MostSpin || part.Spin > MostSpin,
		part.Moves() && kind.Is(parts.Still), len(part.Wires) > 0 && kind.Is(parts.Fixed),
		part.Text != "" && !kind.Is(parts.Worded), part.Name != "" && !kind.Is(parts.Named):
		return fmt.Errorf("part %d has a size or a property that it cannot have", i+1)
	case !isText(part.Text, LongestText, true) || !isText(part.Name, LongestName, false):
		return fmt.Errorf("the text of part %d is too long, or is not text", i+1)
	case part.On < 0 || part.On > len(p.Parts) || !p.restsWithoutLoop(i):
		return fmt.Errorf("part %d rests on itself or on nothing", i+1)
	}
	for _, wire := range part.Wires {
		if wire.From < 0 || wire.From >= len(p.Parts) || wire.From == i || !p.Parts[wire.From].Kind.Is(parts.Sends) || wire.Moves && !part.Moves() {
			return fmt.Errorf("a wire to part %d comes from nothing that can send a signal", i+1)
		}
	}
	return nil
}

// restsWithoutLoop follows what a part rests on, and reports whether that chain ends.
func (p Plan) restsWithoutLoop(i int) bool {
	for range len(p.Parts) {
		if i = p.Parts[i].On - 1; i < 0 || i >= len(p.Parts) {
			return true
		}
	}
	return false
}

func isText(text string, longest int, lines bool) bool {
	for _, r := range text {
		if unicode.IsControl(r) && (r != '\n' || !lines) {
			return false
		}
	}
	return utf8.ValidString(text) && utf8.RuneCountInString(text) <= longest
}
