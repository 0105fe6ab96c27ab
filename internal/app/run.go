package app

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
)

// Run plays in a window until the player leaves, or SIGINT or SIGTERM arrives.
// Either way it saves and writes the recording.
func Run(options Options) error {
	// Caught from the start, so that a signal during a long load is not lost.
	signalled, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	a, err := New(options)
	if err != nil {
		return err
	}
	defer context.AfterFunc(signalled, func() {
		a.Quit()
		stop() // a second signal ends a game that has hung
	})()

	SetUpEngine()
	a.OwnWindow()
	err = ebiten.RunGameWithOptions(a, &ebiten.RunGameOptions{X11ClassName: "Lanternfall", X11InstanceName: "lanternfall"})
	if err != nil && !a.Started() {
		err = noWindow(err)
	}
	return errors.Join(err, a.Close())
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
