package bench

import (
	"context"
	"fmt"
	"strings"
	"time"

	"lanternfall/assets"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
	"lanternfall/level"
	"lanternfall/physics"
)

const (
	searchTime  = time.Minute
	shortestRun = 2 * physics.TicksPerSecond
)

// Course returns a run of the level: the autopilot's, as far as it gets. In a
// level that offers it no way to go, the hero stands and the camera circles.
func Course(lvl *level.Level) (*replay.Script, error) {
	if script := storedRun(lvl); script != nil {
		return script, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), searchTime)
	defer cancel()
	// A search that fails still gives the run to the farthest place it reached.
	if result, _ := autopilot.Solve(ctx, lvl, autopilot.Options{}); len(result.Inputs) >= shortestRun {
		return replay.FromInputs(lvl, result.Inputs), nil
	}
	var circle strings.Builder
	for yaw := range 360 {
		fmt.Fprintf(&circle, "1 view=%d,17,5\n", yaw)
	}
	return replay.Parse("a look around", []byte(circle.String()))
}

// storedRun spares the search for a campaign level, unless it has changed since its run was stored.
func storedRun(lvl *level.Level) *replay.Script {
	for _, name := range assets.Campaign() {
		text, _ := assets.Run(name)
		if script, err := replay.Parse(name, text); err == nil && script.LevelHash == lvl.Hash {
			return script
		}
	}
	return nil
}

// Busiest names the built-in level that has the most triangles.
func Busiest() (string, error) {
	busiest, most := "", -1
	for _, name := range assets.Levels() {
		lvl, err := levelfile.Open(name)
		if err != nil {
			return "", err
		}
		count := 0
		for _, part := range lvl.Parts {
			for range lvl.Faces(part) {
				count++
			}
		}
		if count > most {
			busiest, most = name, count
		}
	}
	return busiest, nil
}
