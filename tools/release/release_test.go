package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/internal/base/toolchain"
)

func TestAVersionCannotLeaveItsFolderOrSplitACommandLine(t *testing.T) {
	t.Setenv("VERSION", "v1.2+rc/../a b")
	if got := version(); got != "v1.2+rc-..-a-b" {
		t.Errorf("got %q", got)
	}
}

func TestLicencesComeFromTheModuleAndFromItsPackages(t *testing.T) {
	root := t.TempDir()
	for name, text := range map[string]string{"LICENSE.md": "outer terms", "zlib/COPYING": "inner terms", "unused/LICENSE": "unused terms"} {
		if err := writeFile(filepath.Join(root, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	text, err := collectLicences("example v1|" + root + "|" + filepath.Join(root, "zlib") + "\n\nexample v1|" + root + "|" + root)
	for terms, want := range map[string]int{"example v1": 1, "outer terms": 1, "inner terms": 1, "unused terms": 0} {
		if got := bytes.Count(text, []byte(terms)); got != want || err != nil {
			t.Errorf("%q is there %d times, want %d (%v)", terms, got, want, err)
		}
	}
	bare := t.TempDir()
	if _, err := collectLicences("bare v2|" + bare + "|" + bare); err == nil || !strings.Contains(err.Error(), "bare v2") {
		t.Errorf("a module with no licence gave %v", err)
	}
}

func TestTheOpenFontLicenceComesWithoutAnotherFontsNotice(t *testing.T) {
	if terms, err := openFontLicence(); !strings.Contains(terms, "PERMISSION & CONDITIONS") || strings.Contains(terms, "Amiri") {
		t.Errorf("got %q, %v", terms, err)
	}
}

func TestAZipHoldsItsFilesUnderItsPrefix(t *testing.T) {
	archive, err := zipArchive("game", "game/", []file{{"run.exe", []byte("MZ"), true}})
	if err != nil {
		t.Fatal(err)
	}
	reader, err := zip.NewReader(bytes.NewReader(archive.data), int64(len(archive.data)))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := fs.ReadFile(reader, "game/run.exe"); string(data) != "MZ" || archive.name != "game.zip" {
		t.Errorf("%s gave %q, %v", archive.name, data, err)
	}
}

func TestTheAndroidBuildNamesEachMissingTool(t *testing.T) {
	sdk := t.TempDir()
	t.Setenv("ANDROID_HOME", sdk)
	t.Setenv("ANDROID_NDK_HOME", "")
	t.Setenv("PATH", t.TempDir())
	if missing := missingForAndroid(); len(missing) != 3 {
		t.Errorf("with nothing installed it misses %q", missing)
	}
	for _, name := range []string{"platforms/android-35/android.jar", "ndk/27.0/toolchains/llvm"} {
		if err := writeFile(filepath.Join(sdk, name), nil); err != nil {
			t.Fatal(err)
		}
	}
	if missing := missingForAndroid(); len(missing) != 1 || !strings.Contains(missing[0], "JDK") {
		t.Errorf("with the SDK and NDK it misses %q", missing)
	}
}

func TestAMissingToolchainIsNamedWithTheWayRoundIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, c := range []struct{ vectors, arch, complaint string }{
		{"", "wasm", toolchain.Version}, {"on", "arm64", "VECTORS=off"}, {"maybe", "wasm", `"maybe"`},
		{"off", "wasm", ""}, {"", "amd64", ""},
	} {
		t.Setenv("VECTORS", c.vectors)
		target, err := newTarget("any", c.arch)
		if (err != nil) != (c.complaint != "") || err != nil && !strings.Contains(err.Error(), c.complaint) || target.vectors != nil {
			t.Errorf("%+v gave %+v, %v", c, target, err)
		}
	}
}
