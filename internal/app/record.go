package app

import (
	"fmt"
	"os"
	"path/filepath"

	"lanternfall/internal/shell/store"
)

// checkRecordPath fails now, rather than after the run, if the recording
// could not be written or would replace a file that the run is made from.
func (a *App) checkRecordPath() error {
	path := a.options.Record
	if path == "" {
		return nil
	}
	target, err := os.Stat(path)
	if err == nil {
		for _, input := range []string{a.options.Level, a.options.Script, a.options.Hero} {
			if info, err := os.Stat(input); err == nil && os.SameFile(info, target) {
				return fmt.Errorf("%s: the recording would replace a file that is being played; choose another name", path)
			}
		}
		if target.IsDir() {
			return fmt.Errorf("%s is a folder; give a file to record to", path)
		}
		if !target.Mode().IsRegular() {
			return nil
		}
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".lanternfall-*")
	if err != nil {
		return fmt.Errorf("%s: cannot record there; choose a folder that exists and can be written to", path)
	}
	probe.Close()
	return os.Remove(probe.Name())
}

// noteRecording remembers the session's script. A session that never got to
// its first tick does not displace an earlier one.
func (a *App) noteRecording() {
	s := a.session
	if a.options.Record != "" && s != nil && s.recorder != nil && (s.recorder.Ticks() > 0 || a.recording == nil) {
		a.recording = s.recorder.Bytes()
	}
}

func (a *App) writeRecording() error {
	a.noteRecording()
	if a.recording == nil || a.frames == 0 {
		return nil
	}
	path := a.options.Record
	var err error
	if info, statErr := os.Lstat(path); statErr == nil && !info.Mode().IsRegular() {
		err = os.WriteFile(path, a.recording, 0o644) // renaming would replace the link, pipe or device itself
	} else {
		err = store.Folder(filepath.Dir(path)).Write(filepath.Base(path), a.recording)
	}
	if err == nil {
		return nil
	}
	if where, keepErr := a.store.SaveCrash(a.recording); keepErr == nil {
		return fmt.Errorf("cannot write the recording (%w); it is in %s instead", err, where)
	}
	return fmt.Errorf("cannot write the recording: %w", err)
}
