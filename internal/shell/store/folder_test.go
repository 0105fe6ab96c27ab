//go:build !js

package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func writeFile(t *testing.T, path string, mode os.FileMode) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, encodeSave(saveAt(1)), mode); err != nil {
		t.Fatal(err)
	}
}

func TestAProcessKilledWhileSavingLeavesTheLastOrThePreviousSave(t *testing.T) {
	const homeVariable = "LANTERNFALL_TEST_SAVE_FOR_EVER"
	if home := os.Getenv(homeVariable); home != "" {
		s := Open(home)
		for tick := 1; ; tick++ {
			saveInTurn(s, tick)
			fmt.Println(tick)
		}
	}
	for round := range 20 {
		home := t.TempDir()
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
		child.Env = append(os.Environ(), homeVariable+"="+home)
		output, err := child.StdoutPipe()
		if err != nil || child.Start() != nil {
			t.Fatal("cannot start the saving process", err)
		}
		finished := 0
		for lines := bufio.NewScanner(output); lines.Scan(); {
			if finished, _ = strconv.Atoi(lines.Text()); finished == 2 {
				time.Sleep(time.Duration(round) * 150 * time.Microsecond) // to land on every step of a write
				_ = child.Process.Kill()
			}
		}
		_ = child.Wait() // it was killed

		s := Open(home)
		got := s.Slot(1).Save()
		if notices := s.Notices(); notices != nil || !reflect.DeepEqual(got, saveAt(finished)) && !reflect.DeepEqual(got, saveAt(finished+1)) {
			t.Fatalf("after save %d the player has %+v and %q", finished, got, notices)
		}
	}
}

func TestAReadOnlyFileOrAnUnusableFolderGivesANotice(t *testing.T) {
	home := t.TempDir()
	writeFile(t, filepath.Join(home, "save.json"), 0o444)
	s := Open(home)
	saveInTurn(s, 2)
	expectNotice(t, s, "save.json was not saved", "read-only", home)
	expectSave(t, Folder(home), saveAt(1))

	s = Open(filepath.Join(home, "save.json", "lanternfall"))
	s.Slot(1)
	expectNotice(t, s, "save.json cannot be read")
	saveInTurn(s, 2)
	expectNotice(t, s, "save.json was not saved")
}

func TestAWriteFollowsALinkAndClearsAwayWhatKilledProcessesLeft(t *testing.T) {
	home, synced := t.TempDir(), t.TempDir()
	leftover := filepath.Join(synced, ".save.json.tmp-123")
	writeFile(t, leftover, 0o600)
	writeFile(t, filepath.Join(synced, "save.json"), 0o644)
	if err := os.Chtimes(leftover, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(filepath.Join(synced, "save.json"), filepath.Join(home, "save.json")); err != nil {
		t.Skip("this system has no links:", err)
	}
	saveInTurn(Open(home), 2)
	expectSave(t, Folder(synced), saveAt(2))
	if entries, _ := os.ReadDir(synced); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestTheHomeIsTheGivenFolderThenTheVariableThenTheUsersOwn(t *testing.T) {
	t.Setenv("LANTERNFALL_HOME", "variable")
	given, _ := Home("given")
	variable, _ := Home("")
	t.Setenv("LANTERNFALL_HOME", "")
	t.Setenv("HOME", t.TempDir())
	usual, _ := Home("")
	config, _ := os.UserConfigDir()
	if given != Folder("given") || variable != Folder("variable") || usual != Folder(filepath.Join(config, "lanternfall")) {
		t.Errorf("got %v, %v and %v", given, variable, usual)
	}
}

func TestThePlayersLevelsAreListedInOrder(t *testing.T) {
	s := Open(t.TempDir())
	for _, name := range []string{"b.GLB", "a é.gltf", "a é.bin", "._b.glb", "pack/c.glb", "pack/deep/d.glb"} {
		writeFile(t, filepath.Join(s.LevelsFolder(), name), 0o644)
	}
	var got []string
	for _, path := range s.Levels() {
		got = append(got, filepath.ToSlash(strings.TrimPrefix(path, s.LevelsFolder())))
	}
	if want := []string{"/a é.gltf", "/b.GLB", "/pack"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGhostsOfAnyNameStayApartAndInsideTheirFolder(t *testing.T) {
	home := t.TempDir()
	s := Open(home)
	levels := []string{"meadow", "Meadow", "../../save.json", `C:\levels\é.glb`, `C:\levels\è.glb`, "", strings.Repeat("a", 400)}
	for i, level := range levels {
		s.Ghosts(1).Offer(level, Category{LevelHash: level}, trackOf(i))
	}
	s.Flush()
	for i, level := range levels {
		if got := Open(home).Ghosts(1).Best(level, Category{LevelHash: level}); got.Ticks() != i {
			t.Errorf("the ghost of %q has %d ticks", level, got.Ticks())
		}
	}
	if entries, _ := os.ReadDir(filepath.Join(home, "ghosts", "save-1")); len(entries) != len(levels) {
		t.Errorf("ghosts/ holds %v", entries)
	}
}

func TestEachCrashKeepsItsOwnScript(t *testing.T) {
	s := Open(t.TempDir())
	first, _ := s.SaveCrash([]byte("1"))
	second, _ := s.SaveCrash([]byte("2"))
	for path, want := range map[string]string{first: "1", second: "2"} {
		if got, err := os.ReadFile(path); string(got) != want || first == second {
			t.Errorf("%s holds %q, %v", path, got, err)
		}
	}
}
