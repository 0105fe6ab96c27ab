package enemy_test

import (
	"fmt"
	"testing"
	"time"

	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
)

const frame = time.Second / physics.TicksPerSecond

// BenchmarkPursuit times a tick of a pack that hunts a hero who runs in a ring among walls.
// Each round is the first 20 s of the hunt, searches included.
func BenchmarkPursuit(b *testing.B) {
	perTick := map[int]float64{}
	for _, count := range []int{50, 500} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			field := testlevel.Field()
			for i := range 36 {
				field.Turned(at(float64(i%6*16-40), 1.5, float64(i/6*16-40)), at(7, 3, 1), 0, float64(i*37))
			}
			for i := range count {
				x, z := physics.SinCos(float64(i) * 2.4)
				distance := 20 + 40*float64(i)/float64(count)
				field.Enemy("chaser", at(x*distance, 0, z*distance)).Alert = true
			}
			s := newTrial(field.Level)
			start, events := s.Clone(), new(event.List)
			const ticks = 20 * second
			for b.Loop() {
				s.CopyFrom(start)
				for s.Tick = 0; s.Tick < ticks; s.Tick++ {
					x, z := physics.SinCos(float64(s.Tick) / 250)
					s.HeroPos, *events = at(17*x, 0, 17*z), (*events)[:0]
					s.Step(s.Senses, events)
				}
			}
			perTick[count] = float64(b.Elapsed()) / float64(b.N*ticks)
			b.ReportMetric(perTick[count]/1000, "µs/tick")
			b.ReportMetric(100*perTick[count]/float64(frame), "%frame")
			if perTick[50] > 0 {
				b.ReportMetric(perTick[count]/perTick[50], "×50")
			}
		})
	}
}

// BenchmarkIdle times a tick of a hundred patrols far from the hero.
func BenchmarkIdle(b *testing.B) {
	field := testlevel.Field()
	for i := range 100 {
		field.Enemy("chaser", at(float64(i%25*4-50), 0, float64(30+i/25*18)))
	}
	s, events := newTrial(field.Level), new(event.List)
	for b.Loop() {
		s.Tick++
		s.Step(s.Senses, events)
	}
}

// BenchmarkBake times all that enemies need at load, of which the navgrid is nearly all.
func BenchmarkBake(b *testing.B) {
	for _, name := range []string{"yard", "meadow"} {
		b.Run(name, func(b *testing.B) {
			lvl, err := levelfile.Open(name)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				enemy.NewCrowd(lvl, lvl.World()).Grid()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(frame), "frames")
		})
	}
}
