// Playthrough plays the whole campaign in a real X11 window, from an empty data
// folder and the title screen to the ending, with real key and mouse events.
//
//	xvfb-run -a go run ./tools/playthrough -o pictures
//
// The autopilot plans each level with only the directions and speeds that keys
// can give, so a pass also shows that no level needs a stick. The keys steer by
// the compass rather than by the camera, which no plan could foresee. The game waits
// after each frame while the next one's keys go down. It needs libXtst, and
// ImageMagick for the pictures.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/game"
	"lanternfall/internal/shell/probe"
)

func main() {
	pictures := flag.String("o", "", "save a picture of each screen, and of every ten seconds of play, in this `folder`")
	renderer := flag.String("renderer", "software", "auto, tetra3d or software")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*pictures, *renderer); err != nil {
		log.Fatal(err)
	}
}

func run(pictures, renderer string) error {
	home, err := os.MkdirTemp("", "lanternfall")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	hands, err := openHands()
	if err != nil {
		return err
	}
	v := &visitor{hands: hands, pictures: pictures, frames: make(chan probe.Status), acted: make(chan struct{})}
	g, err := game.New(game.Options{
		Home: home, Renderer: renderer, FixedFPS: 60, Status: v,
		Warn: func(text string) { log.Print("warning: ", text) },
	})
	if err != nil {
		return err
	}
	v.game = probe.Of(g)
	v.game.SteerByCompass()
	go v.playCampaign()
	ebiten.SetWindowSize(640, 360)
	ebiten.SetVsyncEnabled(false)
	err = errors.Join(ebiten.RunGame(sparing{g, v}), g.Close())
	if err == nil && !v.done {
		err = fmt.Errorf("the game ended early, on the %s screen", v.status.Screen)
	}
	return err
}

// sparing is the game, drawn only when a picture is due. Drawing every frame would take hours with no graphics card.
type sparing struct {
	*game.Game
	visitor *visitor
}

func (s sparing) Draw(screen *ebiten.Image) {
	if s.visitor.drawing.Load() {
		s.Game.Draw(screen)
	}
}

// Write takes a frame's status from the game, and holds the game until the visitor has acted on it.
func (v *visitor) Write(line []byte) (int, error) {
	var status probe.Status
	if err := json.Unmarshal(line, &status); err != nil {
		return 0, err
	}
	v.frames <- status
	<-v.acted
	return len(line), nil
}

func (v *visitor) nextFrame() {
	v.acted <- struct{}{}
	v.status = <-v.frames
}
