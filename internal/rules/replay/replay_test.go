package replay

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const example = `# stand, run, and jump twice
30
60 move=0,-1
20 move=0,-1 jump
1  move=0.5,-0.25
20 move=0,-1 jump view=90,30,8
`

func parse(t testing.TB, text string) *Script {
	t.Helper()
	script, err := Parse("run.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func inputs(script *Script) (all []player.Input) {
	for cursor := script.Cursor(); ; {
		in, more := cursor.Next(nil)
		if !more {
			return all
		}
		all = append(all, in)
	}
}

func load(t *testing.T, s *scenetest.Scene) *level.Level {
	t.Helper()
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return lvl
}

func trace(t *testing.T, lvl *level.Level, text string) (lines []traceLine, raw string) {
	t.Helper()
	var out strings.Builder
	if err := Trace(&out, lvl, parse(t, text)); err != nil {
		t.Fatal(err)
	}
	for text := range strings.Lines(out.String()) {
		var line traceLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines, out.String()
}

func TestEachLineHoldsItsInputForItsTicks(t *testing.T) {
	got := inputs(parse(t, "2\n1 move=0.5,-0.25 jump lock\n0 attack\n2 dodge attack move=30,40\n1 recall"))
	clamped := player.Input{MoveX: 6000, MoveZ: 8000, Buttons: player.Attack | player.Dodge}
	want := []player.Input{{}, {}, {MoveX: 5000, MoveZ: -2500, Buttons: player.Jump | player.Lock}, clamped, clamped, {Buttons: player.Recall}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAScriptMeansTheSameHoweverItWasTypedOrSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(example)
	for name, text := range map[string]string{
		"BOM": "\ufeff" + example, "UTF-16": wide, "CRLF": strings.ReplaceAll(example, "\n", "\r\n"),
		"capitals": strings.ToUpper(example), "tabs": strings.ReplaceAll(example, " ", "\t"),
		"blank lines and comments": strings.ReplaceAll(example, "\n", " # so\n\n  "),
		"spaces round signs":       strings.NewReplacer(",", ", ", "=", " = ").Replace(example),
		"typeset minus":            strings.ReplaceAll(example, "-", "−"),
		"an unknown header":        "#! weather rain\n" + example,
	} {
		if got := parse(t, text); !reflect.DeepEqual(got, parse(t, example)) {
			t.Errorf("%s: got\n%s", name, got.Bytes())
		}
	}
}

func TestAMistakeNamesItsLineAndRemedy(t *testing.T) {
	for line, want := range map[string]string{
		"jump": "not a number of ticks", "-5": "not a number of ticks", "1.5 jump": "whole number",
		"5 jmup": `did you mean "jump"?`, "5 fly": "use one of move, view, jump", "5 jump=1": "takes no value",
		"5 move": "two numbers", "5 move=0,5,-1": "decimal points", "5 move=NaN,0": "two numbers", "5 move=1e999,0": "two numbers",
		"5 view=1,2": "three numbers", "5 move=1,0 move=0,1": "twice", "#! rules one": "header is damaged",
		"864000": "four hours", "99999999999999999999": "four hours", strings.Repeat("1 ", 9999): "too long",
	} {
		_, err := Parse("run.txt", []byte("1\r\n\r\n"+line))
		if err == nil || !strings.HasPrefix(err.Error(), "run.txt: line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", line, err, want)
		}
	}
	if got := parse(t, "863999\n1 jump").Ticks(); got != MaxTicks {
		t.Errorf("exactly four hours has %d ticks", got)
	}
}

func TestARecordingReplaysToTheSameStateAndView(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Enemy", scenetest.V(4, 0, 0), nil)
	s.Empty("Checkpoint #\"1\"\n", scenetest.V(-4, 0, 0), nil)
	lvl := load(t, s)
	options := sim.Options{Assists: sim.Assists{Hearts: 6, AirJumps: 3}, Resume: &sim.Progress{Ticks: 99, Lantern: lvl.Checkpoints[0].Name}}
	run, recorder, random := play.New(lvl, options), NewRecorder(lvl, options), rand.New(rand.NewPCG(3, 4))
	var played []player.Input
	for range 400 {
		in := player.NewInput(physics.Vec2{X: random.NormFloat64(), Z: random.NormFloat64()}, player.Buttons(random.IntN(32)))
		run.Camera.Look(random.NormFloat64()*20, 0)
		for range 1 + random.IntN(5) {
			recorder.Add(in, run.Camera)
			run.Step(in)
			played = append(played, in)
		}
	}
	script := parse(t, string(recorder.Bytes()))
	if !slices.Equal(inputs(script), played) || len(script.Mismatches(lvl)) > 0 {
		t.Fatal("the inputs or the header changed on the way through text")
	}
	again := script.Play(lvl)
	if again.Sim.Hash() != run.Sim.Hash() {
		t.Error("the replay ended in another state")
	}
	if off := again.Frame().Camera.Eye.Dist(run.Frame().Camera.Eye); off > 0.05 {
		t.Errorf("the replay's camera ended %v m away", off)
	}
}

func TestAnotherLevelOrOtherRulesAreReported(t *testing.T) {
	s := scenetest.Level()
	script := parse(t, string(FromInputs(load(t, s), make([]player.Input, 5)).Bytes()))
	s.Nodes[0].Translation[0] = 1
	script.Rules++
	got := script.Mismatches(load(t, s))
	if len(got) != 2 || !strings.Contains(got[0], "rules mismatch") || !strings.Contains(got[1], "level mismatch") {
		t.Errorf("got %q", got)
	}
	if got := parse(t, example).Mismatches(load(t, s)); len(got) > 0 {
		t.Errorf("a script with no header: got %q", got)
	}
}

func TestARecordingStopsAtFourHours(t *testing.T) {
	script := FromInputs(load(t, scenetest.Level()), make([]player.Input, MaxTicks+5))
	if got := parse(t, string(script.Bytes())).Ticks(); got != MaxTicks {
		t.Errorf("got %d ticks", got)
	}
}

func TestATraceHasALineATickUntilTheGoal(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Goal", scenetest.V(0, 0, -5), nil)
	lines, raw := trace(t, load(t, s), "600 move=0,-1")
	last := lines[len(lines)-1]
	if lines[0].Tick != 1 || last.Tick != len(lines) || len(lines) > 60 || last.Events[len(last.Events)-1].Kind != "goal" {
		t.Errorf("%d lines end in %+v", len(lines), last)
	}
	if !strings.Contains(raw, `"enemies":[],"events":[]}`) || len(last.Hash) != 16 {
		t.Errorf("empty lists should be present, and the hash 16 digits:\n%.400s", raw)
	}
}

func TestATraceNamesABlowsTargetAmountAndElement(t *testing.T) {
	s := scenetest.Level()
	s.Empty(`Enemy <"é">`, scenetest.V(0, 0, -1.5), scenetest.Props{"sight": 0, "health": 25})
	lines, raw := trace(t, load(t, s), "1 attack\n120")
	if !strings.Contains(raw, `{"kind":"hit","target":"Enemy <\"é\">","amount":25,"element":"physical"`) {
		t.Error("the trace has no such hit")
	}
	if dead := lines[120].Enemies[0]; dead.Health != 0 || dead.State != "dead" {
		t.Errorf("the enemy ends as %+v", dead)
	}
}

func TestAViewMovesTheCameraAtOnceAndNeverTheSimulation(t *testing.T) {
	lvl := load(t, scenetest.Level())
	plain, _ := trace(t, lvl, "9")
	viewed, _ := trace(t, lvl, "1 view=90,30,8\n8")
	for i, line := range viewed {
		eye := line.Camera.Pos
		if math.Abs(eye[0]-8*math.Sqrt(0.75)) > 1e-3 || math.Abs(eye[1]-5.5) > 1e-3 || eye[2] != 0 || line.Hash != plain[i].Hash {
			t.Fatalf("tick %d: the camera is at %v; hashes %s and %s", line.Tick, eye, line.Hash, plain[i].Hash)
		}
	}
}

// FuzzParse holds that any bytes give an error that names the file, or a script that survives being written out.
func FuzzParse(f *testing.F) {
	f.Add([]byte(example))
	f.Add([]byte("#! rules 1\n#! level {\"hash\":\"ab\",\"title\":\"A\"}\n#! assists {\"hearts\":5}\n#! resume {\"ticks\":4,\"lit\":[\"a\"]}\n0 view=1,2,3\n5 lock"))
	f.Add([]byte("\xff\xfe1\x00 \x00l\x00o\x00c\x00k\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		script, err := Parse("fuzz", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzz: ") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		text := script.Bytes()
		if again := parse(t, string(text)); again.Ticks() != script.Ticks() || again.Ticks() > MaxTicks || !bytes.Equal(again.Bytes(), text) {
			t.Fatalf("%q came back as %q", text, again.Bytes())
		}
	})
}

func TestAChangeOfAssistsInTheMiddleOfARecordingReplaysAtItsTick(t *testing.T) {
	lvl := load(t, scenetest.Level())
	run, recorder := play.New(lvl, sim.Options{}), NewRecorder(lvl, sim.Options{})
	for tick := range 60 {
		if tick == 25 {
			run.SetAssists(sim.Assists{AirJumps: 5, Hearts: 4})
			recorder.SetAssists(sim.Assists{AirJumps: 5, Hearts: 4})
		}
		var in player.Input
		if tick%10 < 5 {
			in.Buttons = player.Jump
		}
		recorder.Add(in, nil)
		run.Step(in)
	}
	text := string(recorder.Bytes())
	if got := parse(t, text).Play(lvl).Sim; got.Hash() != run.Sim.Hash() || got.Hero().Hearts != 4 {
		t.Errorf("the replay ends at %+v, and the run at %+v", got.Hero(), run.Sim.Hero())
	}
	if without := parse(t, strings.ReplaceAll(text, "change_assists", "other")).Play(lvl); without.Sim.Hero().Pos.Y >= run.Sim.Hero().Pos.Y {
		t.Error("the change made no difference to the jumps")
	}
}
