// Playthrough plays the whole campaign in a real X11 window, from the title
// screen to the ending, with real key and mouse events. Its data folder starts
// empty, or as a copy of a player's.
//
//	xvfb-run -a go run ./tools/playthrough -o pictures
//
// The autopilot plans each level with only the directions and speeds that keys
// can give, so a pass also shows that no level needs a stick. The keys steer by
// the compass rather than by the camera, which no plan could foresee. The game waits
// after each frame while the next one's keys go down. It needs libXtst.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/assets"
	"lanternfall/game"
	"lanternfall/internal/shell/probe"
	"lanternfall/internal/shell/store"
)

func main() {
	pictures := flag.String("o", "", "save a picture of each screen, each cutscene and every ten seconds of play in this `folder`")
	renderer := flag.String("renderer", "software", "auto, tetra3d or software")
	from := flag.String("from", assets.Campaign()[0], "start with the levels before this `level` finished; village is the ending")
	saved := flag.String("home", "", "continue from a copy of this data `folder`, whose keys must be the usual ones")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*pictures, *renderer, *from, *saved); err != nil {
		log.Fatal(err)
	}
}

func run(pictures, renderer, from, saved string) error {
	skipped := slices.Index(append(assets.Campaign(), assets.Village), from)
	if skipped < 0 {
		return fmt.Errorf("%q is not a level of the campaign", from)
	}
	if pictures != "" {
		if err := os.MkdirAll(pictures, 0o755); err != nil {
			return err
		}
	}
	home, err := os.MkdirTemp("", "lanternfall")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	if saved != "" {
		if err := os.CopyFS(home, os.DirFS(saved)); err != nil {
			return fmt.Errorf("copying %s: %w", saved, err)
		}
	}
	files := store.Open(home)
	markFinished(files, assets.Campaign()[:skipped])
	save := files.Slot(files.ChosenSlot()).Save()
	left := slices.DeleteFunc(slices.Clone(assets.Campaign()), func(name string) bool { return save.Levels[name].Finished() })
	hands, err := openHands()
	if err != nil {
		return err
	}
	v := &visitor{hands: hands, keys: newKeyboard(files.LoadSettings().RunByDefault), pictures: pictures, frames: make(chan probe.Status), acted: make(chan struct{})}
	g, err := game.New(game.Options{
		Home: home, Renderer: renderer, Quality: "fine", FixedFPS: 60, Status: v,
		Warn: func(text string) { log.Print("warning: ", text) },
	})
	if err != nil {
		return err
	}
	v.game = probe.Of(g)
	v.game.SteerByCompass()
	v.game.Mute()
	go v.playCampaign(left)
	ebiten.SetWindowSize(pictureWidth/10, pictureHeight/10)
	ebiten.SetVsyncEnabled(false)
	err = errors.Join(ebiten.RunGame(window{g, v}), g.Close())
	if err == nil && !v.done {
		err = fmt.Errorf("the game ended early, on the %s screen", v.status.Screen)
	}
	return err
}

// markFinished writes a save in which some levels have been finished.
func markFinished(files *store.Store, levels []string) {
	for _, name := range levels {
		files.Slot(files.ChosenSlot()).Change(func(save *store.Save) {
			save.Edit(name, func(r *store.Record) { r.AddTime(store.Time{Ticks: 1}) })
		})
	}
	files.Flush()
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
