package game

import (
	"io/fs"

	"lanternfall/internal/shell/drop"
	"lanternfall/internal/shell/fatal"
	"lanternfall/internal/shell/loading"
)

// takeDrop opens a level or watches a script that was dropped on the window,
// or both. Files are read in the background, as a browser requires, and the
// game goes on as it was unless they are good.
func (g *Game) takeDrop(files fs.FS) {
	if files != nil {
		g.dropped = make(chan func(), 1)
		go g.readDrop(files, g.dropped)
	}
	select {
	case open := <-g.dropped:
		open()
	default:
	}
}

func (g *Game) readDrop(files fs.FS, then chan<- func()) {
	var d drop.Drop
	var src loading.Source
	err := fatal.Guard(func() (err error) {
		if d, err = drop.Read(files); err == nil && d.Level != nil {
			src = loading.Dropped(g.files, files, d)
		}
		return err
	})
	then <- func() {
		if err == nil {
			g.openDrop(d, src)
			err = d.Stray
		}
		if err != nil {
			g.warn(err.Error())
		}
	}
}

func (g *Game) openDrop(d drop.Drop, src loading.Source) {
	if src.Packed && g.campaign == nil {
		g.useSlot(g.files.ChosenSlot()) // a page that began in one level keeps a dropped one all the same
	}
	switch {
	case d.Level == nil && g.level == nil:
		g.warn("Open a level first, then drop the script on it.")
	case d.Level == nil:
		g.watch(d.Script)
	case d.Script != nil:
		g.enter(src, func() { g.watch(d.Script) })
	case g.campaign == nil:
		g.start(src)
	default:
		g.levels().Choose(src)
	}
}
