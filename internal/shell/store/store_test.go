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
	"sync"
	"sync/atomic"
	"testing"

	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/input"
	"lanternfall/player"
)

// saveAt returns a save that can be told from those of other ticks.
func saveAt(tick int) Save {
	save := Save{Last: "meadow"}
	save.Edit("meadow", func(r *Record) {
		r.Embers, r.Place = tick, &Place{Progress: sim.Progress{Ticks: tick, Lantern: "Lanterne é"}}
	})
	return save
}

func replaceSave(s *Store, with Save) { s.Slot(1).Change(func(save *Save) { *save = with }) }

func holding(files map[string]string) *Memory { return &Memory{files: files} }

func saveInTurn(s *Store, ticks ...int) {
	for _, tick := range ticks {
		replaceSave(s, saveAt(tick))
		s.Flush()
	}
}

func expectSave(t *testing.T, storage Storage, want Save) {
	t.Helper()
	if got := New(storage).Slot(1).Save(); !reflect.DeepEqual(got, want) {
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
	settings, bindings, save := s.LoadSettings(), s.LoadBindings(), s.Slot(1).Save()
	s.SaveSettings(settings)
	s.SaveBindings(bindings)
	s.Flush()
	if settings != DefaultSettings() || !bindings.Equal(input.DefaultBindings()) || save.Levels != nil || memory.String() != "" || s.Notices() != nil {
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
	s.Ghosts(1).Offer("meadow", Category{}, trackOf(60))
	s.ChooseSlot(3)
	saveInTurn(s, 5)

	s = Open(home)
	ghost := s.Ghosts(1).Best("meadow", Category{})
	if s.LoadSettings() != settings || !s.LoadBindings().Equal(bindings) || ghost.Ticks() != 60 || s.ChosenSlot() != 3 || s.Notices() != nil {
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
		if got := s.Slot(1).Save(); !reflect.DeepEqual(got, saveAt(1)) {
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
	damage := []string{"null", "{}", "[1]", "\x00\x00\x00\x00", `{"version":1,"levels":{"a":{"embers":-1}}}`, `{"version":1,"levels":3}`,
		`{"version":2,"levels":{"a":{"times":[{"ticks":0}]}}}`, `{"version":2,"levels":{"a":{"relics":[1]}}}`}
	for i, text := range damage {
		memory.files["save.json"] = text
		s := New(memory)
		s.Slot(1).Save()
		s.Flush()
		expectNotice(t, s, "starting afresh", fmt.Sprint("save.json.damaged-", i+1))
		s = New(memory)
		if s.Slot(1).Save(); s.Notices() != nil {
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
	if !s.Slot(1).Save().Levels["meadow"].Open {
		t.Error("the level is not open")
	}
	expectNotice(t, s, "save.json", `"remarks"`)
}

func TestABuiltInLevelInASaveMayBeTypedInAnyCase(t *testing.T) {
	save := New(holding(map[string]string{"save.json": `{"version": 1, "resume": {"level": " Caverns "},
		"levels": {"Caverns": {"open": true, "embers": 4}, "levels/Mine.glb": {"open": true}}}`})).Slot(1).Save()
	if save.Last != "caverns" || save.Levels["caverns"].Place == nil || save.Levels["caverns"].Embers != 4 || !save.Levels["levels/Mine.glb"].Open || len(save.Levels) != 2 {
		t.Errorf("the save is %+v", save)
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
			"save.json":       `{"levels": [1, 2], "version": 3}`,
			"settings.json":   `{"video": {"version": 1, "hdr": [true]}, "version": 7}`,
			"keybindings.xml": `<keybindings version="3"><chord/></keybindings>`,
		}
	}
	memory := holding(newer())
	s := New(memory)
	settings, bindings := s.LoadSettings(), s.LoadBindings()
	s.Slot(1).Save()
	if notices := s.Notices(); strings.Count(fmt.Sprint(notices), "newer version") != 3 {
		t.Errorf("the notices are %q", notices)
	}
	settings.Timer = true
	bindings.Clear(input.Jump, input.PadKind)
	s.SaveSettings(settings)
	s.SaveBindings(bindings)
	s.Slot(1).Erase()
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
		s.Slot(1).Save()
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
	for tick := range 100 {
		replaceSave(s, saveAt(tick))
		s.Slot(1).Refresh()
		s.Notices()
	}
	close(disk.gate)
	s.Flush()
	expectSave(t, disk, saveAt(99))
}

func TestTwoWindowsSavingAtOnceLoseNothingOfEachOthers(t *testing.T) {
	const each = 25
	home := t.TempDir()
	var windows sync.WaitGroup
	for _, name := range []string{"first", "second"} {
		windows.Go(func() {
			s := Open(home)
			for i := range each {
				s.Slot(1).Change(func(save *Save) { save.Edit(fmt.Sprint(name, i), func(*Record) {}) })
				s.Flush()
			}
		})
	}
	windows.Wait()
	if got := len(Open(home).Slot(1).Save().Levels); got != 2*each {
		t.Errorf("%d of %d levels were saved", got, 2*each)
	}
}

func TestARecordKeepsTheBestOfEveryRunInEachCategory(t *testing.T) {
	today, assisted := Category{"b", 1, false}, Category{"b", 1, true}
	want := Record{Embers: 9, Relics: []string{"Cup", "Ring"}, Times: []Time{{today, 400, 1}, {assisted, 100, 0}, {Category{"a", 1, false}, 900, 0}, {Category{"b", 2, false}, 800, 0}}}
	var got Record
	for _, time := range slices.Concat([]Time{{today, 500, 0}}, want.Times, []Time{{today, 450, 0}}) {
		got.AddTime(time)
	}
	got.AddFinds(9, []string{"Ring"})
	got.AddFinds(3, []string{"Ring", "Cup"})
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func trackOf(ticks int) *track.Track {
	poses := new(track.Track)
	for range ticks + 1 {
		poses.Add(player.Status{})
	}
	return poses
}

func TestAGhostIsReplacedOnlyByAFasterOneAndADamagedOneIsKept(t *testing.T) {
	memory := &Memory{}
	first, second := New(memory), New(memory)
	offer := func(s *Store, ticks, want int) {
		t.Helper()
		s.Ghosts(1).Offer("meadow", Category{}, trackOf(ticks))
		s.Flush()
		if got := New(memory).Ghosts(1).Best("meadow", Category{}).Ticks(); got != want {
			t.Errorf("after a run of %d ticks the ghost has %d, want %d", ticks, got, want)
		}
	}
	offer(first, 50, 50)
	offer(second, 70, 50)
	offer(second, 40, 40)
	name := memory.String()
	memory.files[name] = "cut"
	if first.Ghosts(1).Best("meadow", Category{}) != nil {
		t.Error("a damaged ghost was read")
	}
	expectNotice(t, first, name, "cannot be raced")
	if offer(first, 90, 90); memory.files[name+".damaged-1.ghost"] != "cut" {
		t.Errorf("the files are %v", memory)
	}
}

func TestErasingASlotTakesItsBackupAndGhostsAndNothingElse(t *testing.T) {
	for erased := 1; erased <= Slots; erased++ {
		memory := holding(map[string]string{"ghosts/best-meadow.txt": "60", "ghosts/mine.txt": "5"})
		s := New(memory)
		for slot := 1; slot <= Slots; slot++ {
			s.Slot(slot).Change(func(save *Save) { *save = saveAt(slot) })
			s.Ghosts(slot).Offer("meadow", Category{}, trackOf(slot))
		}
		s.Slot(erased).Erase()
		s.Flush()
		memory.files[saveFormat(erased).name] = "damaged, so that the backup is read"
		for slot := 1; slot <= Slots; slot++ {
			s = New(memory)
			save, ghost := s.Slot(slot).Save(), s.Ghosts(slot).Best("meadow", Category{})
			if s.Flush(); slot == erased && (save.Levels != nil || ghost != nil) || slot != erased && (!reflect.DeepEqual(save, saveAt(slot)) || ghost.Ticks() != slot) {
				t.Errorf("after erasing %d, slot %d has %+v and %v", erased, slot, save, ghost)
			}
		}
		if script, _ := s.Ghosts(1).Script("meadow"); (script == nil) != (erased == 1) || memory.files["ghosts/mine.txt"] != "5" {
			t.Errorf("after erasing %d, the files are %v", erased, memory)
		}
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
	whole := Save{Last: "windmills", Levels: map[string]Record{
		"meadow": {
			Open: true, Embers: 41, Relics: []string{"Pickup_relic.001", "Pickup_relic.003"},
			Times: []Time{{Category{"80e8a4e9a336f767", 1, false}, 9120, 1}}, Unmatched: &Unmatched{},
		},
		"windmills": {Open: true, Place: &Place{Category: Category{"ad78f8b7c03b5f7c", 1, false}, Progress: sim.Progress{
			Ticks: 2400, Deaths: 2, Lantern: "Checkpoint.001", Facing: [2]float64{0, -1},
			Lit: []string{"Checkpoint", "Checkpoint.001"}, Taken: []string{"Pickup"}, Dead: []string{"Enemy"},
		}}},
	}}
	expectSave(t, Folder(home), whole)
	s.Slot(1).Change(func(*Save) {}) // writes it in today's format
	s.Flush()
	expectSave(t, Folder(home), whole)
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
	f.Add(encodeSave(saveAt(1)))
	f.Add([]byte(`{"Version":"1","levels":{"":null},"resume":{"progress":{"place":{"pos":{"X":1e308}}}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		save, _, err := parseSave(data)
		if err != nil {
			return
		}
		written := encodeSave(save)
		if again, _, err := parseSave(written); err != nil || string(encodeSave(again)) != string(written) {
			t.Errorf("%v reading back %s", err, written)
		}
	})
}
