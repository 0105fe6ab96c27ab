package level

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/internal/base/spelling"
)

// wiring joins what sends each signal to the conditions that name it, once every object has been read.
type wiring struct {
	*builder
	sent        map[string]bool // by folded name
	signalNamed map[string]int  // the same
	lights      map[string]int  // by the senders whose light it is
	suggestions int             // searches of all the names that are still allowed
}

func (b *builder) wire() {
	w := wiring{builder: b, sent: map[string]bool{}, signalNamed: map[string]int{}, lights: map[string]int{}, suggestions: 20}
	var names []string
	for i := range b.Senders {
		if name := fold(b.Senders[i].signal); !w.sent[name] {
			w.sent[name], names = true, append(names, b.Senders[i].signal)
		}
	}
	w.dropUnheard()
	for i := range b.Senders {
		sender := &b.Senders[i]
		sender.Signal = w.signal(sender.signal)
		b.Signals[sender.Signal].Senders = append(b.Signals[sender.Signal].Senders, i)
	}
	if len(b.wordings) > 0 {
		b.Conditions = make([]Condition, 1, len(b.wordings)+1)
	}
	for _, s := range b.wordings {
		b.Conditions = append(b.Conditions, w.resolve(s, names))
	}
	w.reportUnheard()
	w.markUndone()
}

// A namedTerm is a Term that still has its signal's folded name.
type namedTerm struct {
	name string
	not  bool
}

// split reads a list. A signal whose own name has a comma in it, or starts with "not", is taken whole.
func (w *wiring) split(s stated) (terms []namedTerm) {
	parts := []string{fold(s.text)}
	if name, _ := cutNot(parts[0]); !w.sent[parts[0]] && !w.sent[name] {
		parts = strings.Split(parts[0], ",")
	}
	for _, part := range parts {
		term := namedTerm{name: strings.TrimSpace(part)}
		if !w.sent[term.name] {
			term.name, term.not = cutNot(term.name)
		}
		if term.name != "" {
			terms = append(terms, term)
		}
	}
	if w.groups[s.group] {
		terms = append(terms, namedTerm{name: s.group})
	}
	return terms
}

// dropUnheard leaves out the lanterns, pickups and groups that are no part of any puzzle.
func (w *wiring) dropUnheard() {
	heard := map[string]bool{}
	for _, s := range w.wordings {
		for _, term := range w.split(s) {
			heard[term.name] = true
		}
	}
	lightCounts := heard[lightName] && !w.sent[lightName]
	w.Senders = slices.DeleteFunc(w.Senders, func(s Sender) bool {
		return s.optional && !heard[fold(s.signal)] && (!lightCounts || s.Kind != KindCheckpoint)
	})
}

// signal returns the index of the signal with a name, which it adds if need be.
func (w *wiring) signal(name string) int {
	index, known := w.signalNamed[fold(name)]
	if !known {
		index = len(w.Signals)
		w.signalNamed[fold(name)], w.Signals = index, append(w.Signals, Signal{Name: strings.TrimSpace(name)})
	}
	return index
}

func (w *wiring) resolve(s stated, names []string) (terms Condition) {
	listed := map[Term]bool{}
	for _, named := range w.split(s) {
		term := Term{Not: named.not}
		if named.name == lightName && !w.sent[lightName] {
			term.Signal = w.lightAt(s.by)
		} else if deed := parseDeed(named.name); deed != (Deed{}) && !w.sent[named.name] {
			term.Signal = w.signal(named.name)
			w.Signals[term.Signal].Deed = deed
		} else if term.Signal = w.signal(named.name); !w.sent[named.name] && !w.Signals[term.Signal].Heard {
			s.by.fail(w.remedy(named.name, names), "it waits for the signal %.80q, which nothing sends", named.name)
		}
		if listed[Term{term.Signal, !term.Not}] && !listed[term] {
			s.by.fail("take one of them out", "it waits for the signal %.80q to be both on and off", named.name)
		}
		if !listed[term] {
			listed[term], terms, w.Signals[term.Signal].Heard = true, append(terms, term), true
		}
	}
	return terms
}

func (w *wiring) remedy(name string, names []string) string {
	if w.suggestions--; w.suggestions >= 0 {
		if nearest, near := spelling.Nearest(name, append(slices.Clip(names), lightName)); near {
			return fmt.Sprintf("did you mean %.80q?", nearest)
		}
		if strings.Contains(name, " and ") || strings.Contains(name, ";") || strings.Contains(name, "&") {
			return "put commas between the names"
		}
	}
	return `give a switch, a zone, a key or a lantern that name, or that "signal" property`
}

func (w *wiring) reportUnheard() {
	lit := map[int]bool{}
	for _, signal := range w.Signals {
		for _, sender := range signal.Senders {
			lit[sender] = lit[sender] || signal.Light
		}
	}
	for i := range w.Senders {
		sender := &w.Senders[i]
		if signal := &w.Signals[sender.Signal]; !signal.Heard && !lit[i] && !sender.optional && !sender.mayGoUnheard && signal.Senders[0] == i {
			w.warn(Warning{
				Object: sender.Name, Pos: &sender.Pos, Problem: fmt.Sprintf("it sends the signal %.80q, which nothing hears", signal.Name),
				Remedy: `name it in the "when" or the "moves_when" of what it should change`,
			})
		}
	}
}
