package level

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
)

func pagesOf(s Speaker) (texts []string) {
	for _, page := range s.Pages {
		texts = append(texts, page.Text)
	}
	return texts
}

func TestASpeakerHasAPageForEachLineHoweverItIsTyped(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Pickup_key", scenetest.V(3, 1, 0), scenetest.Props{"signal": "key"})
	s.Empty("Speaker_elder", scenetest.V(0, 0, -4), scenetest.Props{
		"Name": "Old <b>Tansy</b>", "text": " One.\r\n\r\n[sighs] 100%s {x}\r\n", "Text2": "[WHEN not key] Three.", "text4": "[when key]Four.",
	})
	lvl := parseClean(t, s)
	speaker := lvl.Speakers[0]
	equal(t, "the name and type", speaker.Called+" "+speaker.Type, "Old <b>Tansy</b> elder")
	equal(t, "the pages", pagesOf(speaker), []string{"One.", "[sighs] 100%s {x}", "Three.", "Four."})
	equal(t, "the terms of page 2", len(lvl.Terms(speaker.Pages[1].When)), 0)
	equal(t, "whether page 3 wants no key", lvl.Terms(speaker.Pages[2].When)[0].Not, true)
}

func TestALongLineRunsOnToMorePagesAndLosesNothing(t *testing.T) {
	for _, line := range []string{strings.Repeat("A short one. ", 50), strings.Repeat("wörd ", 150), strings.Repeat("灯", 700)} {
		s := scenetest.Level()
		s.Empty("Speaker", scenetest.V(0, 0, -4), scenetest.Props{"text": line})
		pages := pagesOf(parseClean(t, s).Speakers[0])
		for _, page := range pages {
			if len([]rune(page)) > 200 || strings.HasPrefix(line, "A") && !strings.HasSuffix(page, ".") {
				t.Errorf("a page is %q", page)
			}
		}
		equal(t, "the text", strings.ReplaceAll(strings.Join(pages, ""), " ", ""), strings.ReplaceAll(line, " ", ""))
	}
}

func TestTalkCountsInTheHashOnlyWhereSomethingWaitsForIt(t *testing.T) {
	hash := func(text, when string) string {
		s := scenetest.Level()
		s.Empty("Speaker", scenetest.V(0, 0, -4), scenetest.Props{"text": text})
		s.Box("Ledge", scenetest.V(5, 1, 0), scenetest.V(1, 1, 1), scenetest.Props{"when": when})
		return parse(t, s).Hash
	}
	equal(t, "an idle speaker's", hash("Hello.", ""), hash("Hello.\nGoodbye.", ""))
	equal(t, "after a mended word", hash("Helo.", "speaker"), hash("Hello.", "speaker"))
	equal(t, "after another page", hash("Hello.", "speaker") == hash("Hello.\nGoodbye.", "speaker"), false)
}

func TestMeshesUnderASpeakerAreItsLookAndOldNamesStaySolid(t *testing.T) {
	s := scenetest.Level()
	figure := s.Empty("Speaker_robot", scenetest.V(0, 0, -4), scenetest.Props{"text": "Beep."})
	s.Adopt(figure, s.Box("Head", scenetest.V(0, 1, 0), scenetest.V(1, 1, 1), nil))
	s.Box("Speaker cabinet", scenetest.V(4, 1, 0), scenetest.V(1, 1, 1), scenetest.Props{"name": "left"})
	s.Box("Portal", scenetest.V(-4, 1, 0), scenetest.V(1, 1, 1), nil)
	lvl := parseClean(t, s)
	equal(t, "the speakers, portals, solids and parts", []int{len(lvl.Speakers), len(lvl.Portals), len(lvl.Solids), len(lvl.Parts)}, []int{1, 0, 3, 3})
	equal(t, "whether it has its own model", lvl.Speakers[0].Node >= 0, true)
}

func TestCamerasMakeCutscenesInTheOrderOfTheirNames(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Switch", scenetest.V(3, 0, 0), nil)
	s.Camera("Camera", scenetest.V(0, 9, 9), nil)
	for _, name := range []string{"Shot 10", "Shot 2", "Shot 1"} {
		s.Camera(name, scenetest.V(0, 5, 5), scenetest.Props{"scene": "Opening"})
	}
	s.Camera("Gate view", scenetest.V(0, 5, 5), scenetest.Props{"when": "switch", "seconds": 3, "text": "It opens."})
	scenes := parseClean(t, s).Cutscenes
	equal(t, "the cutscenes", len(scenes), 2)
	equal(t, "the order", mapped(scenes[0].Takes, func(t Take) string { return t.Name }), []string{"Shot 1", "Shot 2", "Shot 10"})
	equal(t, "which wait", []bool{scenes[0].When != 0, scenes[1].When != 0}, []bool{false, true})
}

func TestALevelsOwnMusicIsReadFromBesideItOrWarnedOf(t *testing.T) {
	tune, err := os.ReadFile("../internal/content/ogg/testdata/440-at-22050.ogg")
	if err != nil {
		t.Fatal(err)
	}
	for music, problem := range map[string]string{
		"Sounds/My Tune.ogg": "", `sounds\my tune.OGG`: "", "gone.ogg": "is missing", "../tune.ogg": "outside", "bad.ogg": "not an Ogg Vorbis", "tune.mp3": "format",
	} {
		s := scenetest.Level()
		s.Scenes[0].Extras = scenetest.Props{"music": music}
		path := s.Save(t)
		scenetest.Write(t, filepath.Join(filepath.Dir(path), "Sounds", "My Tune.ogg"), tune)
		scenetest.Write(t, filepath.Join(filepath.Dir(path), "bad.ogg"), []byte("words"))
		lvl, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		said := strings.Join(mapped(lvl.Warnings, Warning.String), "")
		if plays := len(lvl.OwnMusic) == len(tune); plays != (problem == "") || plays != (said == "") || !strings.Contains(said, problem) {
			t.Errorf("%s gives %d bytes, and the warnings %q", music, len(lvl.OwnMusic), said)
		}
	}
}
