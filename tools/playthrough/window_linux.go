package main

import (
	"errors"
	"image"
	"image/color"
	"image/png"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

const pictureWidth, pictureHeight = 640, 360

// window runs the game as fast as it will go. With no graphics card, drawing every frame would take hours.
type window struct {
	game    ebiten.Game
	visitor *visitor
}

// Update plays frames until a key moves or a picture is due. Ebitengine reads the keys only between its calls.
func (w window) Update() error {
	v := w.visitor
	if v.done {
		return ebiten.Termination
	}
	justMoved := v.moved // a second frame would take the key as struck again
	for v.moved = false; ; {
		if err := w.game.Update(); err != nil || justMoved || v.moved || v.due != "" || v.done {
			return err
		}
	}
}

func (w window) Draw(screen *ebiten.Image) {
	if path := w.visitor.due; path != "" {
		w.visitor.due = ""
		w.game.Draw(screen)
		if err := save(screen, path); err != nil {
			log.Fatal(err)
		}
	}
	screen.Set(0, 0, color.Black) // Ebitengine slows to 60 frames a second while the screen is untouched
}

// Layout gives the pictures their size, so that the window itself can be tiny.
func (w window) Layout(int, int) (width, height int) {
	return w.game.Layout(pictureWidth, pictureHeight)
}

func save(screen *ebiten.Image, path string) error {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
}
