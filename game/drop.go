package game

import (
	"cmp"
	"io/fs"

	"lanternfall/internal/shell/drop"
	"lanternfall/internal/shell/fatal"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
)

// takeDrop opens a level or watches a script that was dropped on the window,
// or both. Files are read in the background, as a browser requires, and the
// game goes on as it was unless they are good.
func (g *Game) takeDrop(files fs.FS) {
	if files != nil && g.builder.TakesDrops() {
		g.builder.Drop(files)
	} else if files != nil {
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
	var sources []loading.Source
	err := fatal.Guard(func() (err error) {
		if d, err = drop.Read(files); err != nil || d.Name == "" {
			return err
		}
		for _, each := range append([]drop.Drop{d}, d.Others...) {
			if src, err := loading.Dropped(g.files, files, each); err != nil {
				d.Stray = cmp.Or(d.Stray, err)
			} else {
				sources = append(sources, src)
			}
		}
		if len(sources) == 0 {
			return d.Stray
		}
		return nil
	})
	then <- func() {
		if err == nil {
			g.openDrop(d, sources)
			err = d.Stray
		}
		if err != nil {
			g.warn(err.Error())
		}
	}
}

// keepListed makes the list of levels show what was dropped, wherever its files are.
func (g *Game) keepListed(sources []loading.Source) {
	if g.campaign == nil && (sources[0].Packed || len(sources) > 1) {
		g.useSlot(g.files.ChosenSlot()) // a page that began in one level keeps a dropped one all the same
	}
	for _, src := range sources {
		name := src.Name
		if src.Pack != nil {
			name = src.Pack.Name
		}
		if g.campaign != nil && !src.Packed {
			g.campaign.Change(func(save *store.Save) { save.Edit(name, func(*store.Record) {}) })
		}
	}
	if len(sources) > 1 {
		g.menus.UI.Tell(words.T("All of them are now under Levels"))
	}
}

func (g *Game) openDrop(d drop.Drop, sources []loading.Source) {
	var src loading.Source
	if len(sources) > 0 {
		if src = sources[0]; d.Script == nil || src.Packed {
			g.keepListed(sources)
		}
	}
	switch {
	case len(sources) == 0 && g.level == nil:
		g.warn(words.T("Open a level first, then drop the script on it."))
	case len(sources) == 0:
		g.watch(d.Script)
	case d.Script != nil:
		g.enter(src, func() { g.watch(d.Script) })
	case g.campaign == nil:
		g.start(src)
	default:
		g.levels().Choose(src)
	}
}
