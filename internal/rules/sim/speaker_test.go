package sim_test

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/content/scenetest"
	"lanternfall/player"
)

// porch has a speaker 8 m ahead, whose three pages last 2 s each, before a gate that waits for it.
func porch(text string) *scenetest.Scene {
	s := hall()
	s.Empty("Speaker", at(1, 0, -8), props{"signal": "asked", "text": text})
	across(s, "Gate", -20, props{"when": "asked"})
	return s
}

const threePages = "One.\nTwo.\nThree."

// said lists the lengths of the pages that have begun.
func (r *run) said() (letters []int) {
	for _, e := range r.all(event.Speak) {
		letters = append(letters, e.Amount)
	}
	return letters
}

func TestASpeakerWhoIsHeardOutSendsItsSignalOnce(t *testing.T) {
	r := wired(t, porch(threePages)).goTo(-6).wait(5 * 60)
	equal(t, "the signal before the last page is over", r.on("asked"), false)
	r.wait(80).expect(event.Speak, 3)
	equal(t, "the gate is there", r.there("Gate"), false)
	r.goTo(2).goTo(-6).wait(60).expect(event.Speak, 3)
	r.press(player.Lock).wait(10*60).expect(event.Speak, 6)
	r.expect(event.Signal, 1)
}

func TestLockTurnsThePageAndLeavesTheCameraAlone(t *testing.T) {
	r := wired(t, porch(threePages)).goTo(-6)
	for range 3 {
		r.press(player.Lock).wait(2)
	}
	equal(t, "the signal", r.on("asked"), true)
	r.expect(event.Recentre, 0)
}

func TestTalkTakesNoControlAwayAndGoesOnWhereItWasLeft(t *testing.T) {
	busy := func(r *run) *run { return r.goTo(-6).press(player.Jump).wait(60).swing().wait(30).goTo(4) }
	talked, alone := busy(wired(t, porch(threePages))), busy(wired(t, hall()))
	equal(t, "where the hero ends", talked.pos(), alone.pos())
	talked.wait(10*60).expect(event.Speak, 2)
	equal(t, "the signal", talked.on("asked"), false)
	talked.goTo(-6).wait(5*60).expect(event.Speak, 4)
	equal(t, "the signal", talked.on("asked"), true)
}

func TestLinesDependOnSignalsAndOnlyNewOnesAreOffered(t *testing.T) {
	s := porch("a\n[when not key] bb\n[when key] ccc")
	s.Empty("Pickup_key", at(0, 1, 4), props{"signal": "key"})
	s.Empty("Checkpoint", at(0, 0, 7), nil)
	r := wired(t, s).goTo(-6).wait(5 * 60)
	equal(t, "whether it has news", r.HasNews(0), false)
	equal(t, "whether it has news of the key", r.goTo(7).HasNews(0), true)
	resumed := r.resumed(r.Progress()).goTo(-6).wait(5 * 60)
	r.goTo(-6).wait(5 * 60)
	equal(t, "the pages", [3]int(r.said()), [3]int{1, 2, 3})
	r.expect(event.Speak, 3)
	resumed.expect(event.Speak, 1)
	equal(t, "the gate after resuming", resumed.there("Gate"), false)
}

func TestASpeakerIsNotHeardThroughAWallOrWhileAway(t *testing.T) {
	walled, away := porch(threePages), hall()
	across(walled, "Wall", -7, nil)
	away.Empty("Speaker", at(1, 0, -8), props{"text": "Hello.", "when": "switch"})
	away.Empty("Switch", at(8, 0, 8), nil)
	for _, s := range []*scenetest.Scene{walled, away} {
		wired(t, s).hold(200, forward, 0).expect(event.Speak, 0)
	}
}

func TestAPortalIsEnteredOnceAndNotByStartingInIt(t *testing.T) {
	s := hall()
	s.Empty("Portal", at(0, 0, 0), props{"level": "yard"})
	s.Empty("Portal.001", at(0, 0, -6), props{"level": "cellar.glb"})
	s.Empty("Portal.002", at(0, 0, -10), props{"level": "attic", "when": "switch"})
	s.Empty("Switch", at(8, 0, 8), nil)
	r := wired(t, s).wait(30).goTo(-14)
	r.expect(event.Portal, 1)
	equal(t, "where it leads", r.all(event.Portal)[0].Detail, "cellar.glb")
}
