package app

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/rules/replay"
	"lanternfall/level"
)

// A drop is the level and the script among some dropped files, once read.
type drop struct {
	source source
	script *replay.Script
	err    error
}

// takeDrop opens a level or watches a script that was dropped on the window,
// or both. Files are read in the background, as a browser requires, and the
// game goes on as it was unless they are good.
func (a *App) takeDrop(files fs.FS) {
	if files != nil {
		dropped := make(chan drop, 1)
		a.dropped = dropped
		go func() {
			d, err := safely(func() (drop, error) { return readDrop(files) })
			d.err = err
			dropped <- d
		}()
	}
	select {
	case d := <-a.dropped:
		a.openDrop(d)
	default:
	}
}

func (a *App) openDrop(d drop) {
	start := func() { a.play(nil) }
	if d.script != nil {
		start = func() { a.watch(d.script) }
	}
	switch {
	case d.err != nil:
		a.warn(d.err.Error())
	case d.source.open != nil:
		a.keepPlace()
		a.endSession()
		a.stage = nil // the file may have changed since it was last dropped
		a.enter(d.source, start)
	case a.stage == nil:
		a.warn("Open a level first, then drop the script on it.")
	default:
		a.keepPlace()
		start()
	}
}

func readDrop(files fs.FS) (drop, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return drop{}, fmt.Errorf("the dropped files cannot be read: %w", err)
	}
	var d drop
	var scriptErr error
	for _, entry := range entries {
		name := entry.Name()
		switch strings.ToLower(path.Ext(name)) {
		case ".glb", ".gltf":
			d.source = source{name: "dropped/" + name, open: func() (*level.Level, error) { return level.LoadFS(files, name) }}
			if onDesktop, ok := entry.(ebiten.AbsPather); ok {
				d.source = onDisk(onDesktop.AbsPath())
			}
		case ".bin", ".png", ".jpg", ".jpeg": // a level's side files
		default:
			if d.script == nil && !entry.IsDir() {
				d.script, scriptErr = readScript(files, name)
			}
		}
	}
	if d.source.open == nil && d.script == nil {
		return d, cmp.Or(scriptErr, errNothingDropped)
	}
	if d.source.open != nil {
		lvl, err := d.source.open()
		if err != nil {
			return d, err
		}
		if d.source.path == "" {
			d.source.open = func() (*level.Level, error) { return lvl, nil }
		}
	}
	return d, nil
}

var errNothingDropped = errors.New("nothing there to open: drop a .glb or .gltf level, or a script")

func readScript(files fs.FS, name string) (*replay.Script, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Read(name, file)
}
