package cli

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/content/scenetest"
)

const courtyardLevel = "../../level/testdata/courtyard.glb"

// outcome is all that a command line leaves behind.
type outcome struct {
	status         int
	stdout, stderr string
}

func invoke(stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := Main(args, Env{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr, Version: "1.2.3"})
	return outcome{status, stdout.String(), stderr.String()}
}

func (o outcome) expect(t *testing.T, status int, inStdout, inStderr string) {
	t.Helper()
	matches := func(text, part string) bool { return strings.Contains(text, part) && (part != "" || text == "") }
	if o.status != status || !matches(o.stdout, inStdout) || !matches(o.stderr, inStderr) {
		t.Errorf("got status %d, output %.300q, errors %.600q; want %d, %q, %q", o.status, o.stdout, o.stderr, status, inStdout, inStderr)
	}
}

func chasm(t *testing.T) string {
	s := scenetest.Level()
	s.Box("Island", scenetest.V(0, -0.5, -42), scenetest.V(4, 1, 4), nil)
	s.Empty("Goal", scenetest.V(0, 0, -42), nil)
	return s.Save(t)
}

func TestWrongUsageExitsWithTwoAndSaysWhatWouldBeRight(t *testing.T) {
	for line, want := range map[string]string{
		"slove meadow":                 `did you mean "solve"?`,
		"my.glb":                       `did you mean "play my.glb"?`,
		"--nonsense":                   "lanternfall help",
		"help nonsense":                "lanternfall help",
		"sim meadow":                   "usage: lanternfall sim LEVEL SCRIPT",
		"levels all":                   `too many at "all"`,
		"check":                        "needs more arguments",
		"check meadow -map a.png":      "put flags first",
		"check -map a.png meadow yard": "one level at a time",
		"check -map a.glb b.glb":       "must end in .png",
		"solve -fast meadow":           "not defined",
		"solve -time soon meadow":      "such as 90s",
	} {
		invoke("", strings.Fields(line)...).expect(t, wrongUsage, "", want)
	}
}

func TestHelpVersionAndLevelsPrintOnlyToStandardOutput(t *testing.T) {
	for _, c := range commands {
		invoke("", "--help").expect(t, success, c.synopsis(), "")
	}
	invoke("", "check", "-h").expect(t, success, "-map file", "")
	invoke("", "version").expect(t, success, "lanternfall 1.2.3 (rules ", "")
	if got := strings.Fields(invoke("", "levels").stdout); !slices.Equal(got, assets.Levels()) || !slices.Contains(got, "meadow") {
		t.Errorf("levels printed %v", got)
	}
}

func TestSimPrintsALineATickAndTheSameEachTime(t *testing.T) {
	const text = "30\n60 move=0,-1 jump\n"
	script := scenetest.Write(t, filepath.Join(t.TempDir(), "un été.txt"), []byte(text))
	first := invoke("", "sim", courtyardLevel, script)
	first.expect(t, success, `{"tick":90,`, "")
	invoke("# nothing\n", "sim", courtyardLevel, "-").expect(t, success, "", "has no ticks")
	if strings.Count(first.stdout, "\n") != 90 || invoke(text, "sim", courtyardLevel, "-") != first {
		t.Error("want 90 lines, and the same from standard input")
	}
}

func TestBadInputFailsWithItsFileAndPrintsNoTrace(t *testing.T) {
	invoke("1\n2 jmp", "sim", courtyardLevel, "-").expect(t, failure, "", `standard input: line 2: "jmp"`)
	invoke("", "sim", courtyardLevel, "gone.txt").expect(t, failure, "", "gone.txt: the script cannot be read")
	invoke("", "sim", courtyardLevel, courtyardLevel).expect(t, failure, "", "the level comes first")
	invoke("1", "sim", "medow", "-").expect(t, failure, "", `did you mean "meadow"?`)
	invoke("1", "sim", "gone%d\x1b.glb", "-").expect(t, failure, "", "gone%d\uFFFD.glb: the file is missing")
	invoke("1", "sim", t.TempDir(), "-").expect(t, failure, "", "this is a folder")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	for _, args := range [][]string{{"sim", courtyardLevel, "-"}, {"levels"}} {
		var stderr strings.Builder
		status := Main(args, Env{Stdin: strings.NewReader("1"), Stdout: fullDisk{}, Stderr: &stderr})
		outcome{status: status, stderr: stderr.String()}.expect(t, failure, "", "no space left")
	}
}

func TestWhatSolvePrintsReachesTheGoalUnderSim(t *testing.T) {
	solved := invoke("", "solve", courtyardLevel)
	solved.expect(t, success, "move=", "reached the goal")
	invoke(solved.stdout, "sim", courtyardLevel, "-").expect(t, success, `"kind":"goal"`, "")
	invoke(solved.stdout, "sim", chasm(t), "-").expect(t, success, `"tick":1,`, "level mismatch")
}

func TestSolveSaysHowFarItGotAndPrintsNoScript(t *testing.T) {
	invoke("", "solve", chasm(t)).expect(t, failure, "", `on "Floor"`)
	invoke("", "solve", scenetest.Level().Save(t)).expect(t, failure, "", "no goal")
}

func TestCheckGoesThroughEveryLevelAndFailsIfAnyHasAnError(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Chekpoint", scenetest.V(1, 0, 0), nil)
	warned := s.Save(t)
	invoke("", "check", warned).expect(t, success, "ok, 1 warning; no goal", `did you mean "checkpoint"?`)
	invoke("", "check", "gone.glb", warned).expect(t, failure, "ok, 1 warning", "error: gone.glb")
	s.Empty("Sign", scenetest.V(3, 0, 0), scenetest.Props{"text": "{move} and {atack}"})
	invoke("", "check", s.Save(t)).expect(t, success, "ok, 2 warnings", `did you mean "attack"?`)
	invoke("", "check", scenetest.New().Save(t)).expect(t, failure, "1 error", "no spawn")
}

func TestCheckDrawsTheMapOfALevelThatFails(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.png")
	invoke("", "check", "-map", path, chasm(t)).expect(t, failure, "goal not reached", `"Goal": no route found`)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || config.Width < 640 {
		t.Errorf("the map is %+v: %v", config, err)
	}
	invoke("", "check", "-map", filepath.Join(path, "below.png"), scenetest.Level().Save(t)).expect(t, failure, "ok", "cannot be written")
}
