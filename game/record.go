package game

import (
	"fmt"

	"lanternfall/internal/shell/outfile"
)

func (g *Game) recordFile() outfile.File {
	o := g.options
	return outfile.File{Path: o.Record, Kind: outfile.Script, Inputs: []string{o.Level, o.Script, o.Hero}}
}

// checkRecordPath fails now, rather than after the run, if the recording could not be written.
func (g *Game) checkRecordPath() error {
	if g.options.Record == "" {
		return nil
	}
	if err := g.recordFile().Check(); err != nil {
		return fmt.Errorf("cannot record there: %w", err)
	}
	return nil
}

// noteRecording remembers the run's script. A run that never got to its first
// tick does not displace an earlier one.
func (g *Game) noteRecording() {
	if r := g.run; g.options.Record != "" && !g.recorded && r != nil && r.role != backdrop && (r.recorder.Ticks() > 0 || g.recording == "") {
		g.recording = string(r.recorder.Bytes())
	}
}

func (g *Game) writeRecording() error {
	if g.noteRecording(); g.recording == "" || g.frames == 0 {
		return nil
	}
	err := g.recordFile().Write([]byte(g.recording))
	if err == nil {
		return nil
	}
	if where, keepErr := g.files.SaveCrash([]byte(g.recording)); keepErr == nil {
		return fmt.Errorf("cannot write the recording (%w); it is in %s instead", err, where)
	}
	return fmt.Errorf("cannot write the recording: %w", err)
}
