//go:build nobuilder

package game

import (
	"errors"
	"io/fs"
	"syscall/js"

	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/ui"
	"lanternfall/internal/shell/words"
)

// The web page starts with a program that leaves out the builder, the kit and the
// autopilot, so that its first screen comes sooner. Asking for them loads the whole one.
type (
	workshop struct{ g *Game }
	tryout   struct{}
)

func (g *Game) newBuilder() workshop { return workshop{g} }

func (w workshop) ShowShelf() {
	w.g.saveEverything()
	js.Global().Get("lanternfall").Call("loadBuilder")
}

func (workshop) Before(float64)                       {}
func (workshop) After()                               {}
func (workshop) Showing() bool                        { return false }
func (workshop) TakesDrops() bool                     { return false }
func (workshop) Drop(fs.FS)                           {}
func (workshop) Music() string                        { return "" }
func (workshop) Scene() display.Scene                 { return nil }
func (workshop) Status() (parts int, selected string) { return 0, "" }

func (*Game) beginBuilding() error { return errors.New("this build has no builder") }
func (*Game) trying() bool         { return false }
func (*Game) followTryout()        {}
func (*Game) backToBuilder()       {}
func (g *Game) waysOut() []ui.Item { return []ui.Item{{Label: words.T("Quit"), Do: g.leave}} }
