// Package bench times whole frames of the game along a run of a level.
//
// It stops at stations spread over the run. At each it times empty frames, then
// the software renderer, then Tetra3D, so that whatever else the machine is
// doing weighs on all three alike and their ratios can be trusted.
package bench

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/display"
)

// Subject is the game, playing a run round and round, one tick for each Update.
type Subject interface {
	ebiten.Game
	ebiten.FinalScreenDrawer
	SetRenderer(render.Kind)
	Stats() render.Stats
}

// Run opens a window of the given size and times the subject, whose run is the
// given number of ticks long, with one renderer or, for Auto, with both.
// It must be called from the main goroutine.
func Run(subject Subject, ticks int, size image.Point, only render.Kind) (Report, error) {
	ebiten.SetWindowTitle("Lanternfall bench")
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false)
	t := &timer{subject: subject, size: size, steps: plan(ticks, only), samples: map[load][]sample{}}
	if err := ebiten.RunGame(t); err != nil {
		if t.next == 0 {
			return Report{}, fmt.Errorf("bench needs a display (try it under xvfb-run): %w", err)
		}
		return Report{}, err
	}
	if t.next < len(t.steps) {
		return Report{}, errors.New("the window was closed before the run was over")
	}
	return summarise(t.window, t.samples, processUsage()), nil
}

// timer is the ebiten.Game that takes a plan's steps, one a frame.
type timer struct {
	subject      Subject
	size, window image.Point // asked for, and given
	steps        []step
	next         int
	current      step
	began        time.Time
	cpu          time.Duration // used by then
	drawing      time.Duration // spent in the subject's drawing since then
	samples      map[load][]sample
}

func (t *timer) Update() error {
	now, cpu := time.Now(), processUsage().cpu
	if t.current.timed {
		t.samples[t.current.load] = append(t.samples[t.current.load], sample{now.Sub(t.began), cpu - t.cpu, t.drawing, t.subject.Stats().Triangles})
	}
	if t.next == len(t.steps) {
		return ebiten.Termination
	}
	if t.next == 0 {
		t.fitWindow()
	}
	t.current, t.began, t.cpu, t.drawing = t.steps[t.next], now, cpu, 0
	t.next++
	if t.current.load != empty {
		t.subject.SetRenderer(t.current.load.renderer())
	}
	for range t.current.ticks {
		if err := t.subject.Update(); err != nil {
			return err
		}
	}
	return nil
}

// fitWindow makes up for a display on which a window's unit is not one pixel.
func (t *timer) fitWindow() {
	if scale := display.Density(); scale != 1 {
		ebiten.SetWindowSize(int(math.Round(float64(t.size.X)/scale)), int(math.Round(float64(t.size.Y)/scale)))
	}
}

func (t *timer) Draw(screen *ebiten.Image) {
	if t.current.load == empty {
		screen.Fill(color.RGBA{40, 30, 70, 255})
		return
	}
	began := time.Now()
	t.subject.Draw(screen)
	t.drawing += time.Since(began)
}

func (t *timer) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	t.window = screen.Bounds().Size()
	if t.current.load == empty {
		// Copying is cheaper than Ebitengine's default, which blends.
		screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: geoM, Blend: ebiten.BlendCopy, DisableMipmaps: true})
		return
	}
	began := time.Now()
	t.subject.DrawFinalScreen(screen, offscreen, geoM)
	t.drawing += time.Since(began)
}

func (t *timer) Layout(width, height int) (int, int) { return t.subject.Layout(width, height) }
