package app

import (
	"io/fs"

	dropped "lanternfall/internal/shell/drop"
	"lanternfall/level"
)

// A drop is some dropped files, once read.
type drop struct {
	dropped.Drop
	err error
}

// takeDrop opens a level or watches a script that was dropped on the window,
// or both. Files are read in the background, as a browser requires, and the
// game goes on as it was unless they are good.
func (a *App) takeDrop(files fs.FS) {
	if files != nil {
		read := make(chan drop, 1)
		a.dropped = read
		go func() {
			d, err := safely(func() (dropped.Drop, error) { return dropped.Read(files) })
			read <- drop{d, err}
		}()
	}
	select {
	case d := <-a.dropped:
		a.openDrop(d)
	default:
	}
}

func (a *App) openDrop(d drop) {
	start := func() {
		if d.Script != nil {
			a.watch(d.Script)
		} else {
			a.play(nil)
		}
		if d.Stray != nil {
			a.warn(d.Stray.Error())
		}
	}
	switch {
	case d.err != nil:
		a.warn(d.err.Error())
	case d.Level != nil:
		src := source{name: "dropped/" + d.Name, open: func() (*level.Level, error) { return d.Level, nil }}
		if d.Path != "" {
			src = onDisk(d.Path)
		}
		a.keepPlace()
		a.endSession()
		a.stage = nil // the file may have changed since it was last dropped
		a.enter(src, start)
	case a.stage == nil:
		a.warn("Open a level first, then drop the script on it.")
	default:
		a.keepPlace()
		start()
	}
}
