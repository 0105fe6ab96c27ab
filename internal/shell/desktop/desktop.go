// Package desktop runs a game in a window of its own, as a program should: it
// picks a graphics library that works, ends tidily on a signal, and says plainly
// when there is no display.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/shell/fatal"
)

// A Game is what Run runs.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	ebiten.FinalScreenDrawer
	Close() error
}

// SIGHUP and SIGPIPE, which package syscall does not name for a browser.
const hangUp, brokenPipe = syscall.Signal(1), syscall.Signal(13)

// Run loads a game, lets setUp prepare the window, and plays until the game ends
// or SIGINT, SIGTERM or SIGHUP arrives. However it ends, the game is closed.
// Call it once, from the main goroutine.
func Run[G Game](load func() (G, error), setUp func(G)) error {
	// A closing terminal hangs up more than once, and breaks the pipe that
	// warnings go to. Neither may end the process before the game is closed.
	ending, harmless := []os.Signal{os.Interrupt, syscall.SIGTERM}, []os.Signal{brokenPipe}
	if !signal.Ignored(hangUp) { // as it is under nohup
		ending, harmless = append(ending, hangUp), append(harmless, hangUp)
	}
	unheard := make(chan os.Signal, 1)
	signal.Notify(unheard, harmless...)
	defer signal.Stop(unheard)
	signalled, stop := signal.NotifyContext(context.Background(), ending...)
	defer stop()
	context.AfterFunc(signalled, stop) // a second interrupt ends a game that has hung

	// A load may wait for ever, on standard input, so a signal does not wait for it.
	var game G
	loaded := make(chan error, 1)
	go func() { loaded <- fatal.Guard(func() (err error) { game, err = load(); return err }) }()
	select {
	case err := <-loaded:
		if err != nil {
			return err
		}
	case <-signalled.Done():
		go func() {
			if <-loaded == nil {
				_ = game.Close() // nothing was played
			}
		}()
		return nil
	}

	w := &window{Game: game, signalled: signalled, chosen: PreferGLX()}
	defer w.chosen()
	err := fatal.Guard(func() error {
		setUp(game)
		return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Lanternfall", X11InstanceName: "lanternfall"})
	})
	if err != nil && !w.opened {
		err = noWindow(err)
	}
	return errors.Join(err, game.Close())
}

type window struct {
	Game
	signalled context.Context
	chosen    func() // called once Ebitengine has its graphics library
	opened    bool
}

func (w *window) Update() error {
	w.opened = true
	w.chosen()
	if err := w.Game.Update(); err != nil || w.signalled.Err() == nil {
		return err
	}
	return ebiten.Termination
}

// noWindow explains, in one line, why the game never got to its first frame.
func noWindow(err error) error {
	const remedy = "levels, sim, shot, solve, check and keys work without one"
	cause, _, _ := strings.Cut(err.Error(), "\n")
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		cause = "DISPLAY is not set"
	}
	return fmt.Errorf("there is no display to play on (%s); %s", cause, remedy)
}
