package app

import (
	"fmt"

	"lanternfall/internal/shell/outfile"
)

func (a *App) recordFile() outfile.File {
	o := a.options
	return outfile.File{Path: o.Record, Kind: outfile.Script, Inputs: []string{o.Level, o.Script, o.Hero}}
}

// checkRecordPath fails now, rather than after the run, if the recording could not be written.
func (a *App) checkRecordPath() error {
	if a.options.Record == "" {
		return nil
	}
	if err := a.recordFile().Check(); err != nil {
		return fmt.Errorf("cannot record there: %w", err)
	}
	return nil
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
	err := a.recordFile().Write(a.recording)
	if err == nil {
		return nil
	}
	if where, keepErr := a.store.SaveCrash(a.recording); keepErr == nil {
		return fmt.Errorf("cannot write the recording (%w); it is in %s instead", err, where)
	}
	return fmt.Errorf("cannot write the recording: %w", err)
}
