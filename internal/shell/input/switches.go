package input

import (
	"maps"
	"slices"
)

// source is one control on one physical device; two pads have two South buttons.
type source struct {
	control Control
	padID   int
}

type press struct {
	control Control
	pad     *PadState // nil for keys and the mouse
}

// switches follows every key, button and stick direction from frame to frame.
type switches struct {
	travel  map[Control]float64 // how far each is pushed, on whichever device pushes it most
	held    map[Control]bool
	presses []press // those that went down in this frame

	active, wasActive map[source]bool // off their rest; true if held
	ignored           map[source]bool // until they come to rest
	knownPads         []int
}

func newSwitches() switches {
	return switches{
		travel: map[Control]float64{}, held: map[Control]bool{},
		active: map[source]bool{}, wasActive: map[source]bool{}, ignored: map[source]bool{},
	}
}

// read takes in a frame. Pads report even to a window in the background, so
// while the player is away their input is ignored.
func (s *switches) read(now *Snapshot, rawPads, away bool) {
	s.active, s.wasActive = s.wasActive, s.active
	clear(s.active)
	clear(s.travel)
	clear(s.held)
	s.presses = s.presses[:0]

	for _, control := range now.Held {
		from := source{control: control}
		if slices.Contains(now.Struck, control) {
			delete(s.wasActive, from)
			delete(s.ignored, from)
		}
		s.note(from, nil, 1)
	}
	for i := range now.Pads {
		if pad := &now.Pads[i]; pad.Standard || rawPads {
			s.readPad(pad, away)
		}
	}
	s.knownPads = s.knownPads[:0]
	for _, pad := range now.Pads {
		if pad.Standard || rawPads {
			s.knownPads = append(s.knownPads, pad.ID)
		}
	}
	maps.DeleteFunc(s.ignored, func(from source, _ bool) bool {
		_, active := s.active[from]
		return !active
	})
}

func (s *switches) readPad(pad *PadState, away bool) {
	kind, buttons, axes := PadKind, standardButtons, standardAxes
	if !pad.Standard {
		kind, buttons, axes = RawKind, maxRawButtons, maxRawAxes
	}
	// Throttles, pedals and raw triggers rest at one end of their axis, and
	// some devices hold a button for ever. None of that is the player's doing.
	ignore := away || !pad.Standard && !slices.Contains(s.knownPads, pad.ID)
	note := func(code int, travel float64) {
		from := source{Control{kind, code}, pad.ID}
		if ignore && travel >= restBelow {
			s.ignored[from] = true
		}
		s.note(from, pad, travel)
	}
	for i, travel := range pad.Buttons[:min(len(pad.Buttons), buttons)] {
		note(i, travel)
	}
	for i, tilt := range pad.Axes[:min(len(pad.Axes), axes)] {
		note(buttons+2*i, -tilt)
		note(buttons+2*i+1, tilt)
	}
}

func (s *switches) note(from source, pad *PadState, travel float64) {
	if !(travel > 0) { // also refuses a broken driver's NaN
		return
	}
	wasHeld := s.wasActive[from]
	held := travel >= pressAbove || wasHeld && travel >= releaseBelow
	if travel >= restBelow {
		s.active[from] = held
	}
	if s.ignored[from] {
		return
	}
	s.push(from.control, travel, held)
	if both, ok := eitherSide[from.control]; ok {
		s.push(both, travel, held)
	}
	if held && !wasHeld {
		s.presses = append(s.presses, press{from.control, pad})
	}
}

func (s *switches) push(control Control, travel float64, held bool) {
	s.travel[control] = max(s.travel[control], min(travel, 1))
	s.held[control] = s.held[control] || held
}

// ignoreHeld makes everything that is pushed now count as released.
func (s *switches) ignoreHeld() {
	for from := range s.active {
		s.ignored[from] = true
	}
	clear(s.travel)
	clear(s.held)
	s.presses = s.presses[:0]
}

// swallow forgets this frame's press of a control, and reports whether there was one.
func (s *switches) swallow(control Control) bool {
	count := len(s.presses)
	s.presses = slices.DeleteFunc(s.presses, func(p press) bool { return p.control == control })
	return len(s.presses) < count
}

// pressed reports whether any of the controls went down in this frame.
func (s *switches) pressed(controls ...Control) bool {
	return slices.ContainsFunc(s.presses, func(p press) bool {
		return slices.ContainsFunc(controls, p.control.overlaps)
	})
}

func (s *switches) anyHeld(controls ...Control) bool {
	return slices.ContainsFunc(controls, func(c Control) bool { return s.held[c] })
}
