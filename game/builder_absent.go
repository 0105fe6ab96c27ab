//go:build nobuilder && js

package game

import (
	"errors"
	"io/fs"
	"syscall/js"

	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/builder"
	"lanternfall/physics"
)

// The web page starts with a program that leaves out the builder and the autopilot,
// so that its first screen comes sooner. Asking for them loads the whole one.
type workshop struct{ g *Game }

var errNoBuilder = errors.New("the builder is not loaded; choose Build on the title screen")

func (g *Game) newBuilder() workshop { return workshop{g} }

func (w workshop) ShowShelf() {
	w.g.saveEverything()
	js.Global().Get("lanternfall").Call("loadBuilder")
}

func (workshop) Before(float64)                                    {}
func (workshop) After()                                            {}
func (workshop) Showing() bool                                     { return false }
func (workshop) TakesDrops() bool                                  { return false }
func (workshop) Drop(fs.FS)                                        {}
func (workshop) Music() string                                     { return "" }
func (workshop) Scene() *view.Bench                                { return nil }
func (workshop) Status() (parts int, selected string)              { return 0, "" }
func (workshop) Open(plan.Shared) error                            { return errNoBuilder }
func (workshop) OpenLatest() error                                 { return errNoBuilder }
func (workshop) OpenNamed(string) error                            { return errNoBuilder }
func (workshop) Resume(builder.Tryout, physics.Vec3, *track.Track) {}
