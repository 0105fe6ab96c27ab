package store

import (
	"fmt"

	"lanternfall/internal/shell/input"
)

var bindingsFormat = format[input.Bindings]{
	name: "keybindings.xml", defaults: input.DefaultBindings, parse: input.ParseBindings, encode: input.Bindings.XML,
}

// LoadBindings reads keybindings.xml. A damaged one stays where it is, for the
// player to mend.
func (s *Store) LoadBindings() input.Bindings {
	s.bindings, _ = bindingsFormat.load(s)
	return s.bindings
}

// SaveBindings writes keybindings.xml if the bindings have changed since they
// were loaded or last saved.
func (s *Store) SaveBindings(bindings input.Bindings) {
	if !bindings.Equal(s.bindings) {
		s.bindings = bindings
		bindingsFormat.save(s, bindings)
	}
}

// PeekBindings returns the bindings that the game would use, and warnings that
// name the file. It writes nothing.
func PeekBindings(storage Storage) (input.Bindings, []string) {
	r := bindingsFormat.read(storage)
	if r.problem == nil {
		return r.value, r.warnings
	}
	source := "the defaults are"
	if r.restored {
		source = "the previous good copy is"
	}
	return r.value, []string{fmt.Sprintf("%s: %v; %s in effect until it is mended or deleted", storage.Where(bindingsFormat.name), r.problem, source)}
}
