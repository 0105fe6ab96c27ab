//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The stand-in for Gradle writes a wrapper of its own version, which notes how it was called.
const oldGradle = `#!/bin/sh
test -f settings.gradle && test ! -s settings.gradle || exit 1
mkdir -p gradle/wrapper
echo distributionUrl=gradle-4.4-bin.zip > gradle/wrapper/gradle-wrapper.properties
echo '#!/bin/sh
{ echo "$PWD $1"; cat "$(dirname "$0")/gradle/wrapper/gradle-wrapper.properties"; } > "$CALLED"' > gradlew
chmod +x gradlew
`

func TestTheAppIsBuiltByThePinnedGradleWhicheverIsInstalled(t *testing.T) {
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "gradle"), []byte(oldGradle), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	t.Setenv("CALLED", filepath.Join(bin, "called"))
	err := assemble("../../mobile/android")
	called, _ := os.ReadFile(filepath.Join(bin, "called"))
	if err != nil || !strings.Contains(string(called), "mobile/android assembleDebug") || !strings.Contains(string(called), "gradle-8.9-bin.zip") {
		t.Errorf("%v\n%s", err, called)
	}
}
