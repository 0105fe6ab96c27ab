package check

import (
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

func TestEachExamplePassesAndItsWayThroughUsesItsSignals(t *testing.T) {
	scripts, _ := filepath.Glob("../../../examples/*/*.py")
	if len(scripts) == 0 {
		t.Fatal("there are no examples")
	}
	for _, script := range scripts {
		t.Run(filepath.Base(script), func(t *testing.T) {
			lvl, err := level.Load(strings.TrimSuffix(script, ".py") + ".glb")
			if err != nil {
				t.Fatal(err)
			}
			report := Level(t.Context(), lvl, Options{})
			if len(report.Problems) > 0 {
				t.Fatal(report.Problems)
			}
			if lvl.Goal == nil {
				return
			}
			run, sent := sim.New(lvl, sim.Options{}), make([]bool, len(lvl.Signals))
			for _, in := range report.Routes[0].Inputs {
				for _, e := range run.Step(in) {
					if e.Kind == event.Signal {
						sent[e.Index] = true
					}
				}
			}
			for i, signal := range lvl.Signals {
				if signal.Heard && !signal.Light && !sent[i] {
					t.Errorf("it was won without the signal %q", signal.Name)
				}
			}
		})
	}
}
