package input

import (
	"fmt"
	"slices"
	"strings"
)

// Bindings says which controls work each action. No control works two.
// A copy is independent of its original.
type Bindings struct {
	// The lists are replaced, never changed in place, so copies may share them.
	controls [actionCount][]Control
}

// DefaultBindings returns the bindings of a new player.
func DefaultBindings() Bindings {
	var b Bindings
	for action, row := range actionTable {
		b.controls[action] = row.defaults
	}
	return b
}

// Of returns the controls of an action on one device.
func (b Bindings) Of(action Action, device Device) []Control {
	return without(b.controls[action], func(c Control) bool { return c.Device() != device })
}

// Equal reports whether both bind the same controls.
func (b Bindings) Equal(other Bindings) bool {
	return slices.EqualFunc(b.controls[:], other.controls[:], slices.Equal)
}

// String lists the bindings, one action a line.
func (b Bindings) String() string {
	var text strings.Builder
	for _, action := range Actions() {
		var names []string
		for _, control := range b.controls[action] {
			names = append(names, control.String())
		}
		if len(names) == 0 {
			names = []string{"none"}
		}
		fmt.Fprintf(&text, "%-11s %s\n", action, strings.Join(names, ", "))
	}
	return text.String()
}

// Conflict tells what became of an action that lost a control to another.
type Conflict struct {
	Action Action
	// Got is the control it was given in exchange, or the zero Control.
	Got Control
}

// Rebind makes control work action, in place of the action's other controls
// of that kind. An action that had the control loses it, and if that was its
// last on the device, the two actions swap. Esc and Start cannot be moved.
func (b *Bindings) Rebind(action Action, control Control) (conflicts []Conflict) {
	if control.reserved() || control == (Control{}) {
		return nil
	}
	device := control.Device()
	replaced := func(c Control) bool { return c.Kind == control.Kind && !c.reserved() }
	spare := without(b.Of(action, device), func(c Control) bool { return c.reserved() || c.overlaps(control) })
	if i := slices.IndexFunc(spare, replaced); i > 0 {
		spare[0], spare[i] = spare[i], spare[0] // offer first what would be dropped anyway
	}
	b.remove(action, replaced)
	for _, other := range Actions() {
		if !slices.ContainsFunc(b.controls[other], control.overlaps) {
			continue
		}
		b.remove(other, control.overlaps)
		conflict := Conflict{Action: other}
		if len(b.Of(other, device)) == 0 && len(spare) > 0 {
			conflict.Got, spare = spare[0], spare[1:]
			b.remove(action, conflict.Got.overlaps)
			b.add(other, conflict.Got)
		}
		conflicts = append(conflicts, conflict)
	}
	b.add(action, control)
	return conflicts
}

// Clear unbinds an action's controls of one kind. Esc and Start stay on Pause.
func (b *Bindings) Clear(action Action, kind Kind) {
	b.remove(action, func(c Control) bool { return c.Kind == kind && !c.reserved() })
}

// add keeps the list in one order, mouse first, so that equal bindings compare equal.
func (b *Bindings) add(action Action, control Control) {
	order := [...]int{MouseKind: 0, KeyKind: 1, PadKind: 2, RawKind: 3}
	list := append(slices.Clone(b.controls[action]), control)
	slices.SortStableFunc(list, func(x, y Control) int { return order[x.Kind] - order[y.Kind] })
	b.controls[action] = list
}

func (b *Bindings) remove(action Action, unwanted func(Control) bool) {
	b.controls[action] = without(b.controls[action], unwanted)
}

// owner returns the action that control works.
func (b *Bindings) owner(control Control) (Action, bool) {
	for action, controls := range b.controls {
		if slices.ContainsFunc(controls, control.overlaps) {
			return Action(action), true
		}
	}
	return 0, false
}

func without(controls []Control, unwanted func(Control) bool) []Control {
	return slices.DeleteFunc(slices.Clone(controls), unwanted)
}
