//go:build e2e

// Package embedded runs the game inside a host program, which is this test.
package embedded

import (
	"fmt"
	"os"
	"slices"
	"syscall"
	"testing"

	"lanternfall/game"
)

var before, inAFrame, after []string

// firstFrame is told the game's status, looks at the environment, and ends the game.
type firstFrame struct{}

func (firstFrame) Write(line []byte) (int, error) {
	if inAFrame != nil {
		return len(line), nil
	}
	inAFrame = os.Environ()
	return len(line), syscall.Kill(os.Getpid(), syscall.SIGTERM)
}

// The game must run on the main goroutine, which tests do not.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "lanternfall")
	if before = os.Environ(); err == nil {
		defer os.RemoveAll(home)
		err = game.Run(game.Options{Home: home, Status: firstFrame{}})
	}
	if after = os.Environ(); err != nil {
		panic(fmt.Sprint("the game did not run: ", err))
	}
	m.Run()
}

func TestRunLeavesTheHostsEnvironmentAsItWas(t *testing.T) {
	if !slices.Equal(inAFrame, before) || !slices.Equal(after, before) {
		t.Errorf("it had %d variables before, %d in a frame and %d after", len(before), len(inAFrame), len(after))
	}
}
