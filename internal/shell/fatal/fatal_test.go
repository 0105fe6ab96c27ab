package fatal

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPanicIsKeptWholeAndShownInBrief(t *testing.T) {
	home := t.TempDir()
	message := Keep(home, "1.2.3", Guard(func() error { panic("a planted fault") }))
	path := filepath.Join(home, "crashes", "crash-1.txt")
	if want := "the game crashed: a planted fault\n\nThe details are in " + path; message != want {
		t.Errorf("the message is %q", message)
	}
	if report, _ := os.ReadFile(path); !strings.Contains(string(report), "1.2.3") || !strings.Contains(string(report), "fatal_test.go") {
		t.Errorf("the report is %q", report)
	}
	if message := Keep(path, "", errors.New("no window")); !strings.Contains(message, "no window\n\nThe details could not be saved") {
		t.Errorf("with no folder to keep it in, the message is %q", message)
	}
}

func TestAPanicThatNothingCanCatchIsKeptAndAQuietRunLeavesNoFile(t *testing.T) {
	if home := os.Getenv("DIE_IN"); home != "" {
		KeepRuntimeErrors(home)
		go panic("a planted fault")
		select {}
	}
	home := t.TempDir()
	path := filepath.Join(home, "crashes", "runtime.txt")
	KeepRuntimeErrors(home)()
	if _, err := os.Stat(path); err == nil {
		t.Error("a quiet run left a report")
	}
	child := exec.Command(os.Args[0], "-test.run="+t.Name())
	child.Env = append(os.Environ(), "DIE_IN="+home)
	err := child.Run()
	KeepRuntimeErrors(home)()
	if report, _ := os.ReadFile(path); !strings.Contains(string(report), "a planted fault") {
		t.Errorf("the child ended with %v and left %q", err, report)
	}
}
