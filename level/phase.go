package level

import (
	"cmp"
	"fmt"
)

// KindPhase is the kind of the sender that is on while a boss is in the phase that its Index gives.
const KindPhase Kind = "phase"

// bossPhases is how many phases each type of boss has.
var bossPhases = map[string]int{"warden": 3, "ram": 2}

// addPhases gives the enemy that was read last a signal for each of its phases, such as "keeper phase 2".
func (b *builder) addPhases(o *object, enemyType string) {
	for phase := 1; phase <= bossPhases[enemyType]; phase++ {
		b.addSender(Sender{
			Marker: Marker{Name: o.owner, Pos: o.origin, Motion: o.motion}, Kind: KindPhase, Index: phase, Task: Beat, Hold: true, Solid: -1,
			Enemies: []int{len(b.Enemies) - 1}, signal: fmt.Sprint(cmp.Or(o.text("group"), o.owner), " phase ", phase), optional: true,
		})
	}
}
