package mobile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/internal/shell/words"
)

func TestTheGameTakesTheFirstOfThePhonesLanguagesThatItHas(t *testing.T) {
	defer func() { _ = words.Use() }()
	for tags, want := range map[string]string{"nl-NL,de-AT,en-GB": "de", "zh-Hans-CN": "zh-Hans", "und": "en", "": "en", ",?,ja-JP": "ja"} {
		SetLanguages(tags)
		if err := words.Use(words.Preferred("auto")...); err != nil || words.Language() != want {
			t.Errorf("%q gave %s, %v", tags, words.Language(), err)
		}
	}
	SetLanguages("")
}

// Away from a phone Ebitengine panics as the game is handed over, which makes a fine fault.
func TestAFaultBeforeTheFirstFrameIsReturnedAndKept(t *testing.T) {
	folder := t.TempDir()
	err := Start(folder)
	if err == nil {
		t.Fatal("the game started")
	}
	path := filepath.Join(folder, "crashes", "crash-1.txt")
	message := Failed(err.Error())
	if kept, _ := os.ReadFile(path); !strings.Contains(message, path) || !strings.Contains(string(kept), err.Error()) {
		t.Errorf("showed %q and kept %q", message, kept)
	}
	Suspend()
}
