//go:build e2e

// Package validator checks the shipped .glb files with the Khronos validator.
// It needs Node.js, and npm install in this folder.
package validator

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func errorsIn(t *testing.T, path string) string {
	t.Helper()
	report, err := exec.CommandContext(t.Context(), "node", "validate.js", path).CombinedOutput()
	if err != nil {
		t.Fatalf("%v; has npm install been run in e2e/validator?\n%s", err, report)
	}
	return string(report)
}

func TestEveryShippedFileIsValidGLTF(t *testing.T) {
	paths, err := filepath.Glob("../../assets/*/*.glb")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %v: %v", paths, err)
	}
	for _, path := range paths {
		if report := errorsIn(t, path); report != "" {
			t.Errorf("%s:\n%.2000s", path, report)
		}
	}
}

func TestTheValidatorNoticesADamagedFile(t *testing.T) {
	file, err := os.ReadFile("../../assets/models/heart.glb")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "damaged.glb")
	if err := os.WriteFile(path, bytes.Replace(file, []byte(`"mesh":0`), []byte(`"mesh":7`), 1), 0o644); err != nil {
		t.Fatal(err)
	}
	if report := errorsIn(t, path); !strings.Contains(report, "UNRESOLVED_REFERENCE") {
		t.Errorf("a node with a missing mesh gave %q", report)
	}
}
