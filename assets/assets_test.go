package assets

import (
	"bytes"
	"errors"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func TestEveryEmbeddedLevelIsListedAndCanBeRead(t *testing.T) {
	embedded, _ := fs.Glob(embedded, "levels/*.glb")
	if len(embedded) != len(Levels()) {
		t.Errorf("%v are embedded, but %v are listed", embedded, Levels())
	}
	for _, name := range Levels() {
		if file, found := Level(name); !found || !bytes.HasPrefix(file, []byte("glTF")) {
			t.Errorf("%s is not a .glb file", name)
		}
	}
	if slices.Contains(Campaign(), "yard") {
		t.Error("the practice yard is in the campaign")
	}
}

func TestAnUnknownNameIsRefused(t *testing.T) {
	for _, name := range []string{"", "dragon", "../models/hero", "../levels/yard"} {
		if _, found := Level(name); found {
			t.Errorf("there is a level called %q", name)
		}
		if _, err := Model(name); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), name) {
			t.Errorf("model %q: %v", name, err)
		}
	}
}

func TestTheIconIsASquarePicture(t *testing.T) {
	size, err := png.DecodeConfig(bytes.NewReader(Icon()))
	if err != nil || size.Width != size.Height || size.Width < 128 {
		t.Errorf("%dx%d, %v", size.Width, size.Height, err)
	}
}
