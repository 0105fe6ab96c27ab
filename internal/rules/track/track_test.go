package track

import (
	"bytes"
	"compress/gzip"
	"errors"
	"math"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/player"
)

func TestATrackReadFromItsFileShowsEveryTickOfARun(t *testing.T) {
	name := assets.Campaign()[0]
	glb, _ := assets.Level(name)
	lvl, err := level.Parse(name, glb)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := assets.Run(name)
	script, err := replay.Parse(name, text)
	if err != nil {
		t.Fatal(err)
	}
	run, cursor := sim.New(lvl, sim.Options{}), script.Cursor()
	poses := []player.Status{run.Hero()}
	for in, more := cursor.Next(nil); more; in, more = cursor.Next(nil) {
		run.Step(in)
		poses = append(poses, run.Hero())
	}
	var recorded Track
	for _, pose := range poses {
		recorded.Add(pose)
	}
	file := recorded.Bytes()
	read, err := Parse(file)
	if err != nil || read.Ticks() != script.Ticks() || len(file) > 8*script.Ticks() {
		t.Fatalf("%d bytes for %d ticks gave %v", len(file), script.Ticks(), err)
	}
	for tick, want := range poses {
		got := read.Pose(tick)
		if got.Pos.Dist(want.Pos) > 0.005 || got.Vel.Dist(want.Vel) > 0.1 || got.Facing.Dot(want.Facing) < 0.999 ||
			math.Abs(got.Stride-want.Stride) > 0.01 || got.WallNormal.Sub(want.WallNormal).Len() > 0.02 ||
			got.State != want.State || got.StateTicks != want.StateTicks || got.StateLength != want.StateLength ||
			got.Attack != want.Attack || got.Grounded != want.Grounded || got.AirJumped != want.AirJumped {
			t.Fatalf("tick %d is\n%+v, want\n%+v", tick, got, want)
		}
	}
}

func packed(text string) []byte {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, _ = packer.Write([]byte(text))
	_ = packer.Close()
	return file.Bytes()
}

var onePose = string(make([]byte, columns))

func TestAStateThatThisGameLacksIsShownAsStanding(t *testing.T) {
	for name, want := range map[string]player.State{"dodge": player.Dodging, "swim": player.Idle, "unknown": player.Idle} {
		read, err := Parse(packed(`{"version":2,"states":["` + name + `"],"attacks":[{}]}` + "\n" + onePose))
		if err != nil || read.Pose(0).State != want {
			t.Errorf("%s gave %+v, %v", name, read, err)
		}
	}
}

func TestADamagedOrNewerFileIsRefused(t *testing.T) {
	var short Track
	short.Add(player.Status{})
	whole := short.Bytes()
	for length := range whole {
		if _, err := Parse(whole[:length]); err == nil {
			t.Errorf("the first %d bytes were read", length)
		}
	}
	for _, text := range []string{`{"version":2}`, `{"version":2,"ticks":-1}`, `{"version":2,"ticks":999999999}`, `[]`} {
		if _, err := Parse(packed(text + "\n" + onePose)); err == nil || errors.Is(err, ErrNewer) {
			t.Errorf("%s gave %v", text, err)
		}
	}
	if _, err := Parse(packed(`{"version":3,"ticks":"many"}` + "\n")); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer file gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"version":2,"states":["run"],"attacks":[{}]}` + "\n" + onePose)
	f.Fuzz(func(t *testing.T, text string) {
		read, err := Parse(packed(text))
		if err != nil {
			return
		}
		if again, err := Parse(read.Bytes()); err != nil || again.Pose(read.Ticks()) != read.Pose(read.Ticks()) {
			t.Errorf("it does not read back: %v", err)
		}
	})
}
