package level

import (
	"strings"

	"lanternfall/physics"
)

// A When names one of a level's conditions: it is an index into Level.Conditions. The zero When always holds.
type When int

// A Condition holds while all of its terms do.
type Condition []Term

// A Term asks for a signal to be on or, with Not, off.
type Term struct {
	Signal int // index into Level.Signals
	Not    bool
}

// Terms returns what a When asks for.
func (l *Level) Terms(when When) Condition {
	if when == 0 {
		return nil
	}
	return l.Conditions[when]
}

// A Listener is an object that answers to signals. Its place is its middle.
type Listener struct {
	Marker
	Kind  Kind
	Solid int  // index into Level.Solids, or −1
	Moves bool // its When runs its motion; otherwise it opens it, or brings it there
}

// A Drive is a motion that runs only while a condition holds.
type Drive struct {
	Name   string
	Motion int
	When   When
}

// A wording is a condition as it was typed. It gets its terms once every signal is known.
type wording struct {
	text  string
	group string  // that a gate or a goal waits for as well
	place *object // set only if it may ask for light, which differs from place to place
}

// condition returns the When for a list of signals that an object states, such as "key, not alarm".
func (b *builder) condition(o *object, text string) When { return b.worded(o, wording{text: text}) }

func (b *builder) worded(o *object, w wording) When {
	if w.text == "" {
		return 0
	}
	if mentionsLight(w.text) {
		w.place = o
	}
	if b.whens[w] == 0 {
		b.wordings = append(b.wordings, stated{w, o})
		b.whens[w] = When(len(b.wordings))
	}
	return b.whens[w]
}

// stated is a wording and the first object that has it.
type stated struct {
	wording
	by *object
}

// opens reports whether a condition opens an object of this kind. Any other is there only while its condition holds.
func (k Kind) opens() bool { return k == KindGate || k == KindGoal }

// readWhens goes parents first: what is fixed to something comes and goes with it.
func (b *builder) readWhens() {
	for _, i := range b.file.Order {
		o := &b.objects[i]
		if o.whenGiver = b.parent(o).whenGiver; o.values["when"] != nil {
			o.whenGiver = o
		}
		giver := o.whenGiver
		if giver == nil || o.kind == "" && o.node.Light == nil || o.kind == KindSpawn || giver.kind.opens() && !o.kind.opens() {
			continue
		}
		w := wording{text: giver.text("when")}
		if o.kind.opens() {
			w.group = fold(o.text("group"))
		}
		o.when = b.worded(o, w)
	}
}

// drive makes the motion that an object has just been given wait for its "moves_when", if it has one.
func (b *builder) drive(o *object) {
	if when := b.condition(o, o.text("moves_when")); when != 0 {
		b.Drives = append(b.Drives, Drive{Name: o.owner, Motion: o.motion, When: when})
		b.Listeners = append(b.Listeners, Listener{
			Marker: Marker{Name: o.owner, Pos: o.origin, Motion: o.motion, When: when}, Kind: o.kind, Solid: -1, Moves: true,
		})
	}
}

// listen notes an object that has been read, if it answers to signals.
func (b *builder) listen(o *object) {
	if o.when == 0 || o.kind == KindDecor && o.mesh == nil {
		return
	}
	listener := Listener{Marker: o.marker(), Kind: o.kind, Solid: o.solid}
	if o.mesh != nil {
		listener.Pos = o.restBounds().Center().Snap()
	}
	b.Listeners = append(b.Listeners, listener)
}

// restBounds holds an object's mesh where it rests, or else its origin.
func (o *object) restBounds() physics.Bounds {
	if o.mesh == nil {
		return physics.BoundsOf(o.origin)
	}
	still := object{node: o.node, mesh: o.mesh}
	return still.bounds()
}

// usesSignals reports whether any object has a property that only signals give a meaning.
func (b *builder) usesSignals() bool {
	for i := range b.file.Nodes {
		for key := range b.file.Nodes[i].Properties {
			if key = fold(key); key == "when" || key == "moves_when" || key == "signal" {
				return true
			}
		}
	}
	return false
}

// cutNot takes "not" from the front of a term.
func cutNot(term string) (name string, not bool) {
	if words := strings.Fields(term); len(words) > 1 && words[0] == "not" {
		return strings.TrimSpace(strings.TrimPrefix(term, "not")), true
	}
	return term, false
}
