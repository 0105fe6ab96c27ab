package cli

import (
	"image"
	"image/png"
	"strings"
	"testing"
)

func TestShotDrawsTheScriptsLastTickWithNoDisplayAndTheSameEachTime(t *testing.T) {
	t.Setenv("DISPLAY", "")
	shoot := func(script string) string {
		o := invoke(script, "shot", "-size", "200x100", "-o", "-", courtyardLevel, "-")
		o.expect(t, 0, "PNG", "")
		return o.stdout
	}
	first := shoot("40 move=0,-1")
	if picture, err := png.Decode(strings.NewReader(first)); err != nil || picture.Bounds() != image.Rect(0, 0, 200, 100) {
		t.Fatalf("that is no picture of 200 × 100: %v", err)
	}
	if shoot("40 move=0,-1") != first || shoot("41 move=0,-1") == first {
		t.Error("the picture does not follow from the last tick alone")
	}
}

func TestShotRefusesWhatItCannotDrawOrWrite(t *testing.T) {
	invoke("", "shot", courtyardLevel).expect(t, 2, "", "-o FILE.png")
	invoke("", "shot", "-o", "level.glb", courtyardLevel).expect(t, 2, "", ".png")
	invoke("", "shot", "-size", "0x9", "-o", "-", courtyardLevel).expect(t, 2, "", "640x360")
	invoke("", "shot", "-hero", "nobody.glb", "-o", "-", courtyardLevel).expect(t, 1, "", "nobody.glb")
	invoke("", "shot", "-o", t.TempDir()+"/no/folder.png", courtyardLevel).expect(t, 1, "", "cannot write")
}
