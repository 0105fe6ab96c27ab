package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/input"
)

// saveAt returns a save that can be told from those of other ticks.
func saveAt(tick int) Save {
	save := Save{Resume: &Resume{Level: "meadow", Progress: sim.Progress{Ticks: tick, Lantern: "Lanterne é"}}}
	save.Add("meadow", Record{Embers: tick})
	return save
}

func holding(files map[string]string) *Memory { return &Memory{files: files} }

func saveInTurn(s *Store, ticks ...int) {
	for _, tick := range ticks {
		s.SaveCampaign(saveAt(tick))
		s.Flush()
	}
}

func expectSave(t *testing.T, storage Storage, want Save) {
	t.Helper()
	if got := New(storage).LoadCampaign(); !reflect.DeepEqual(got, want) {
		t.Errorf("the save is %+v, want %+v", got, want)
	}
}

func expectNotice(t *testing.T, s *Store, words ...string) {
	t.Helper()
	notices := s.Notices()
	if len(notices) != 1 || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(notices[0], word) }) {
		t.Errorf("the notices are %q, want one with %q", notices, words)
	}
}

func TestANewPlayerGetsDefaultsAndNothingIsWrittenWithoutAChange(t *testing.T) {
	memory := &Memory{}
	s := New(memory)
	settings, bindings, save := s.LoadSettings(), s.LoadBindings(), s.LoadCampaign()
	s.SaveSettings(settings)
	s.SaveBindings(bindings)
	s.Flush()
	if settings != DefaultSettings() || !bindings.Equal(input.DefaultBindings()) || save.Resume != nil || memory.String() != "" || s.Notices() != nil {
		t.Errorf("got %+v, %+v and the files %q", settings, save, memory)
	}
}

func TestEverythingSavedIsThereAfterARestart(t *testing.T) {
	home := filepath.Join(t.TempDir(), "not yet", "lanternfall")
	s := Open(home)
	settings, bindings := s.LoadSettings(), s.LoadBindings()
	settings.InvertY, settings.MusicVolume = true, 0.15
	x, _ := input.ParseControl(input.KeyKind, "X")
	bindings.Rebind(input.Jump, x)
	s.SaveSettings(settings)
	s.SaveBindings(bindings)
	s.SaveGhost("meadow", []byte("60 jump\n"))
	saveInTurn(s, 5)

	s = Open(home)
	ghost, _ := s.Ghost("meadow")
	if s.LoadSettings() != settings || !s.LoadBindings().Equal(bindings) || string(ghost) != "60 jump\n" || s.Notices() != nil {
		t.Error("the settings, bindings or ghost changed")
	}
	expectSave(t, Folder(home), saveAt(5))
}

func TestASaveCutOffAtAnyByteLeavesTheLastOrThePreviousSave(t *testing.T) {
	memory := &Memory{}
	saveInTurn(New(memory), 1, 2)
	whole := memory.files["save.json"]
	for length := range len(whole) - 1 { // without only its last newline, it is whole
		cut := holding(map[string]string{"save.json": whole[:length], "save.json.bak": memory.files["save.json.bak"]})
		s := New(cut)
		if got := s.LoadCampaign(); !reflect.DeepEqual(got, saveAt(1)) {
			t.Fatalf("cut at %d, the save is %+v", length, got)
		}
		expectNotice(t, s, "save.json is damaged", "previous good copy", "save.json.damaged-1")
		saveInTurn(s, 3, 4)
		if kept, ok := cut.files["save.json.damaged-1"]; !ok || kept != whole[:length] {
			t.Fatalf("cut at %d, the damaged file was not kept", length)
		}
		expectSave(t, cut, saveAt(4))
	}
}

func TestEachDamagedFileIsKeptAndReportedOnce(t *testing.T) {
	memory := holding(map[string]string{})
	damage := []string{"null", "{}", "[1]", "\x00\x00\x00\x00", `{"version":1,"levels":{"a":{"embers":-1}}}`, `{"version":1,"levels":3}`}
	for i, text := range damage {
		memory.files["save.json"] = text
		s := New(memory)
		s.LoadCampaign()
		s.Flush()
		expectNotice(t, s, "starting afresh", fmt.Sprint("save.json.damaged-", i+1))
		if s.LoadCampaign(); s.Notices() != nil {
			t.Errorf("%q was reported twice", text)
		}
	}
	for i, text := range damage {
		if got := memory.files[fmt.Sprint("save.json.damaged-", i+1)]; got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestEvenTheFirstSaveSurvivesDamage(t *testing.T) {
	memory := &Memory{}
	saveInTurn(New(memory), 1)
	memory.files["save.json"] = ""
	expectSave(t, memory, saveAt(1))
}

func TestAnUnknownNameInASaveCostsOnlyItself(t *testing.T) {
	s := New(holding(map[string]string{"save.json": `{"version": 1, "remarks": "mine", "levels": {"meadow": {"open": true}}}`}))
	if !s.LoadCampaign().Levels["meadow"].Open {
		t.Error("the level is not open")
	}
	expectNotice(t, s, "save.json", `"remarks"`)
}

func TestABuiltInLevelInASaveMayBeTypedInAnyCase(t *testing.T) {
	save := New(holding(map[string]string{"save.json": `{"version": 1, "resume": {"level": " Caverns "},
		"levels": {"Caverns": {"open": true, "embers": 4}, "levels/Mine.glb": {"open": true}}}`})).LoadCampaign()
	if save.Resume.Level != "caverns" || save.Levels["caverns"].Embers != 4 || !save.Levels["levels/Mine.glb"].Open || len(save.Levels) != 2 {
		t.Errorf("the save is %+v, resuming %q", save, save.Resume.Level)
	}
}

func TestDamagedBindingsStayForThePlayerToMend(t *testing.T) {
	const good = `<keybindings version="1"><action name="jump"><key>X</key></action></keybindings>`
	memory := holding(map[string]string{"keybindings.xml": "jump = Y", "keybindings.xml.bak": good})
	for range 2 {
		s := New(memory)
		if jump := s.LoadBindings().Of(input.Jump, input.Keyboard); jump[0].Name() != "X" {
			t.Errorf("jump is on %v", jump)
		}
		s.Flush()
		expectNotice(t, s, "keybindings.xml is damaged")
	}
	if memory.files["keybindings.xml"] != "jump = Y" || memory.String() != "keybindings.xml keybindings.xml.bak keybindings.xml.damaged-1" {
		t.Errorf("the files are %v", memory.files)
	}
}

func TestFilesFromANewerVersionAreLeftAlone(t *testing.T) {
	newer := func() map[string]string {
		return map[string]string{
			"save.json":       `{"levels": [1, 2], "version": 2}`,
			"settings.json":   `{"video": {"version": 1, "hdr": [true]}, "version": 7}`,
			"keybindings.xml": `<keybindings version="3"><chord/></keybindings>`,
		}
	}
	memory := holding(newer())
	s := New(memory)
	settings, bindings := s.LoadSettings(), s.LoadBindings()
	s.LoadCampaign()
	if notices := s.Notices(); strings.Count(fmt.Sprint(notices), "newer version") != 3 {
		t.Errorf("the notices are %q", notices)
	}
	settings.Timer = true
	bindings.Clear(input.Jump, input.Gamepad)
	s.SaveSettings(settings)
	s.SaveBindings(bindings)
	saveInTurn(s, 1)
	if !reflect.DeepEqual(memory.files, newer()) {
		t.Errorf("the files are now %v", memory.files)
	}
}

// faulty is a storage that fails on demand.
type faulty struct {
	Memory
	writesLeft atomic.Int64
	unreadable bool
}

func (f *faulty) Write(name string, data []byte) error {
	if f.writesLeft.Add(-1) < 0 {
		return &fs.PathError{Op: "write", Path: name, Err: errors.New("no space left on device")}
	}
	return f.Memory.Write(name, data)
}

func (f *faulty) Read(name string) ([]byte, error) {
	if f.unreadable {
		return nil, fs.ErrPermission
	}
	return f.Memory.Read(name)
}

func TestAFullDiskGivesOneNoticeAndTheSaveIsWrittenWhenThereIsRoom(t *testing.T) {
	for room := range int64(2) { // it fills before the backup, or after it
		disk := &faulty{}
		disk.writesLeft.Store(2 + room)
		s := New(disk)
		saveInTurn(s, 1, 2, 3)
		expectNotice(t, s, "save.json was not saved: no space left")
		expectSave(t, disk, saveAt(1))
		disk.writesLeft.Store(10)
		s.Flush()
		expectSave(t, disk, saveAt(3))
	}
}

func TestAFileThatCannotBeReadOrSetAsideIsNotOverwritten(t *testing.T) {
	for _, unreadable := range []bool{true, false} {
		disk := &faulty{unreadable: unreadable}
		disk.files = map[string]string{"save.json": "precious"}
		if unreadable {
			disk.writesLeft.Store(10)
		}
		s := New(disk)
		s.LoadCampaign()
		saveInTurn(s, 1)
		if disk.files["save.json"] != "precious" || len(s.Notices()) != 2 {
			t.Errorf("unreadable %v: the files are %v", unreadable, disk.files)
		}
	}
}

// stalled is a storage whose writes wait to be let through.
type stalled struct {
	Memory
	gate chan struct{}
}

func (s *stalled) Write(name string, data []byte) error {
	<-s.gate
	return s.Memory.Write(name, data)
}

func TestSavingNeverWaitsForTheDisk(t *testing.T) {
	disk := &stalled{gate: make(chan struct{})}
	s := New(disk)
	var save Save
	for tick := range 100 {
		save = saveAt(tick)
		s.SaveCampaign(save)
		s.Notices()
	}
	save.Resume.Level = "changed after saving"
	close(disk.gate)
	s.Flush()
	expectSave(t, disk, saveAt(99))
}

func TestTwoWindowsKeepEachOthersRecords(t *testing.T) {
	memory := &Memory{}
	first, second := New(memory), New(memory)
	first.LoadCampaign()
	theirs := second.LoadCampaign()
	theirs.Add("caverns", Record{BestTicks: 900})
	second.SaveCampaign(theirs)
	second.Flush()
	saveInTurn(first, 1, 2)
	want := saveAt(2)
	want.Add("caverns", Record{BestTicks: 900})
	expectSave(t, memory, want)
}

func TestARecordKeepsTheBestOfEveryRun(t *testing.T) {
	var save Save
	var bests []bool
	for _, run := range []Record{{Embers: 9}, {BestTicks: 500, Relics: []int{2}}, {BestTicks: 400, Deaths: 1}, {BestTicks: 450, Embers: 3, Relics: []int{2, 0}}, {}} {
		bests = append(bests, save.Add("meadow", run))
	}
	want := Record{Open: true, BestTicks: 400, Embers: 9, Relics: []int{0, 2}, Deaths: 1}
	if got := save.Levels["meadow"]; !reflect.DeepEqual(got, want) || !slices.Equal(bests, []bool{false, true, true, false, false}) {
		t.Errorf("got %+v and %v", got, bests)
	}
}

// The files in testdata/v1 stand for those on players' disks. Never change them.
func TestVersion1FilesAreStillRead(t *testing.T) {
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	s := Open(home)
	settings, bindings := s.LoadSettings(), s.LoadBindings()
	if notices := s.Notices(); notices != nil {
		t.Error(notices)
	}
	want := DefaultSettings()
	want.MasterVolume, want.MusicVolume, want.EffectsVolume = 0.8, 0.25, 0.9
	want.SensitivityX, want.SensitivityY, want.InvertX, want.InvertY = 1.5, 0.5, true, true
	want.FieldOfView, want.CameraSwing, want.RunByDefault = 75, false, true
	want.DeadZone, want.Rumble, want.RawPads = 0.3, false, false
	want.Renderer, want.Resolution, want.Fullscreen, want.VSync = "software", 720, true, false
	want.WindowWidth, want.WindowHeight = 960, 540
	want.Shake, want.Flashes, want.Timer, want.Ghost = false, false, true, false
	want.GameSpeed, want.Hearts, want.NoDamage, want.AirJumps = 0.7, 5, true, 2
	if settings != want {
		t.Errorf("the settings are %+v", settings)
	}
	for _, line := range []string{"key X, pad North, rawpad Axis4+\n", "mouse Back, key F, pad RightTrigger,", "look_up     pad RightStickUp\n"} {
		if !strings.Contains(bindings.String(), line) {
			t.Errorf("%q is not in\n%s", line, bindings)
		}
	}
	expectSave(t, Folder(home), Save{
		Levels: map[string]Record{"meadow": {Open: true, BestTicks: 9120, Embers: 41, Relics: []int{0, 2}, Deaths: 1}, "windmills": {Open: true}},
		Resume: &Resume{Level: "windmills", Progress: sim.Progress{
			Ticks: 2400, Deaths: 2, Lantern: "Checkpoint.001", Facing: [2]float64{0, -1},
			Lit: []string{"Checkpoint", "Checkpoint.001"}, Taken: []string{"Pickup"}, Dead: []string{"Enemy"},
		}},
	})
}

func addSample(f *testing.F, name string) {
	data, err := os.ReadFile("testdata/v1/" + name)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data)
}

func FuzzParseSave(f *testing.F) {
	addSample(f, "save.json")
	f.Add([]byte(`{"Version":"1","levels":{"":null},"resume":{"progress":{"place":{"pos":{"X":1e308}}}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		save, _, err := parseSave(data)
		if err != nil {
			return
		}
		written := saveFormat.encode(save)
		if again, _, err := parseSave(written); len(written) <= maxJSONSize && (err != nil || string(saveFormat.encode(again)) != string(written)) {
			t.Errorf("%v reading back %s", err, written)
		}
	})
}

func BenchmarkSaveCampaign(b *testing.B) {
	s, save := Open(b.TempDir()), saveAt(1)
	for b.Loop() {
		save.Resume.Progress.Ticks++
		s.SaveCampaign(save)
	}
	s.Flush()
}
