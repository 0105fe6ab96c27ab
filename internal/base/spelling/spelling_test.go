package spelling

import "testing"

func TestNearestFindsSlipsAndIgnoresOtherWords(t *testing.T) {
	known := []string{"spawn", "checkpoint", "goal", "gate", "seconds"}
	for typed, want := range map[string]string{
		"spwan": "spawn", "Chekpoint": "checkpoint", "chckpont": "checkpoint", "gaol": "goal", "second": "seconds",
		"GATE": "gate", "rock": "", "": "", "spinner": "", "check": "",
	} {
		if got, found := Nearest(typed, known); got != want || found != (want != "") {
			t.Errorf("Nearest(%q) = %q, %v; want %q", typed, got, found, want)
		}
	}
}

func TestRemedyListsTheChoicesWhenNothingIsNear(t *testing.T) {
	if got := Remedy("dragon", []string{"chaser", "brute"}); got != "use one of chaser, brute" {
		t.Errorf("got %q", got)
	}
}
