// Package fatal deals with an error that ends the game where nobody reads a
// console, as after a double click on Windows, or on a phone.
package fatal

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"lanternfall/internal/base/printable"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
)

// Guard turns a panic in a job into an error, with the stack after its first line.
func Guard(job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game crashed: %v\n\n%s", cause, debug.Stack())
		}
	}()
	return job()
}

// Keep writes the whole of an error into crashes/ among the player's files, and
// returns what to show the player: its first line, and where the rest is.
// An empty home is the usual folder.
func Keep(home, version string, failure error) (message string) {
	cause, _, _ := strings.Cut(printable.Message(failure.Error()), "\n")
	report := fmt.Sprintf("Lanternfall %s on %s/%s stopped:\n%v\n", version, runtime.GOOS, runtime.GOARCH, failure)
	storage, err := store.Home(home)
	var where string
	if err == nil {
		where, err = store.New(storage).SaveCrash([]byte(report))
	}
	if err != nil {
		return cause + "\n\n" + words.F("The details could not be saved: %v", err)
	}
	return cause + "\n\n" + words.F("The details are in %s", where)
}

// KeepRuntimeErrors has what no Guard can catch, such as running out of memory,
// added to crashes/runtime.txt as the process dies. Stop ends that, and leaves
// no empty file behind.
func KeepRuntimeErrors(home string) (stop func()) {
	storage, err := store.Home(home)
	if err != nil {
		return func() {}
	}
	path := storage.Where("crashes/runtime.txt")
	_ = os.MkdirAll(filepath.Dir(path), 0o755) // the game plays on without it
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644); err == nil {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
		file.Close()
	}
	return func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		if info, err := os.Stat(path); err == nil && info.Size() == 0 {
			os.Remove(path)
		}
	}
}
