package replay

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"lanternfall/event"
	"lanternfall/internal/rules/play"
	"lanternfall/level"
	"lanternfall/physics"
)

// A trace gives the simulation to a micrometre. It gives the camera more
// coarsely, because the camera's last digits may differ between processors.
const (
	simulationPrecision = 1e6
	cameraPrecision     = 1e4
)

type traceLine struct {
	Tick    int          `json:"tick"`
	Hash    string       `json:"hash"`
	Player  tracePlayer  `json:"player"`
	Camera  traceCamera  `json:"camera"`
	Enemies []traceEnemy `json:"enemies"`
	Events  []traceEvent `json:"events"`
}

type tracePlayer struct {
	Pos      [3]float64 `json:"pos"`
	Vel      [3]float64 `json:"vel"`
	Facing   [2]float64 `json:"facing"`
	State    string     `json:"state"`
	Grounded bool       `json:"grounded"`
	Hearts   int        `json:"hearts"`
	Element  string     `json:"element"`
	Embers   int        `json:"embers"`
	Relics   int        `json:"relics"`
}

type traceCamera struct {
	Pos [3]float64 `json:"pos"`
}

type traceEnemy struct {
	Name   string     `json:"name"`
	Pos    [3]float64 `json:"pos"`
	Health int        `json:"health"`
	State  string     `json:"state"`
}

type traceEvent struct {
	Kind    event.Kind `json:"kind"`
	Target  string     `json:"target,omitempty"`
	Amount  *int       `json:"amount,omitempty"`
	Element string     `json:"element,omitempty"`
	Detail  string     `json:"detail,omitempty"`
}

// Trace plays a script to its end or to the goal, and writes one line of JSON after each tick.
func Trace(w io.Writer, lvl *level.Level, script *Script) error {
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	run, cursor := play.New(lvl, script.Options), script.Cursor()
	line := traceLine{Enemies: []traceEnemy{}, Events: []traceEvent{}}
	for !run.Sim.Finished() {
		in, more := cursor.Next(run)
		if !more {
			break
		}
		line.advance(run, run.Step(in))
		if err := encoder.Encode(&line); err != nil {
			return fmt.Errorf("writing tick %d of the trace: %w", line.Tick, err)
		}
	}
	return out.Flush()
}

// advance makes the line describe the tick just run, reusing its lists.
func (l *traceLine) advance(run *play.Run, events []event.Event) {
	frame := run.Frame()
	now, hero := frame.After, &frame.After.Hero
	l.Tick++
	l.Hash = fmt.Sprintf("%016x", run.Sim.Hash())
	l.Player = tracePlayer{
		Pos: triple(hero.Pos, simulationPrecision), Vel: triple(hero.Vel, simulationPrecision),
		Facing: [2]float64{round(hero.Facing.X, simulationPrecision), round(hero.Facing.Z, simulationPrecision)},
		State:  hero.State.String(), Grounded: hero.Grounded, Hearts: hero.Hearts,
		Element: hero.Element.String(), Embers: now.Embers, Relics: now.Relics,
	}
	l.Camera.Pos = triple(frame.Camera.Eye, cameraPrecision)
	l.Enemies, l.Events = l.Enemies[:0], l.Events[:0]
	for i := range now.Enemies {
		enemy := &now.Enemies[i]
		l.Enemies = append(l.Enemies, traceEnemy{enemy.Name, triple(enemy.Pos, simulationPrecision), enemy.Health, enemy.State.String()})
	}
	for _, e := range events {
		traced := traceEvent{Kind: e.Kind, Target: e.Target, Detail: e.Detail}
		isDamage := e.Kind == event.Hit || e.Kind == event.Burn || e.Kind == event.Hurt
		if isDamage {
			traced.Element = e.Element.String()
		}
		if isDamage || e.Amount != 0 {
			traced.Amount = new(e.Amount)
		}
		l.Events = append(l.Events, traced)
	}
}

func triple(v physics.Vec3, per float64) [3]float64 {
	return [3]float64{round(v.X, per), round(v.Y, per), round(v.Z, per)}
}
