package level

// Fights is how hard a level's enemies press the hero.
//
// It is left out of the level's Hash, so that setting it keeps the level's
// times, ghosts and recordings under rules 1, which ignore it. Later recordings name it beside the hash.
type Fights uint8

// The values of the scene property "fights".
const (
	NormalFights Fights = iota
	GentleFights
	FierceFights
)

var fightNames = []string{"normal", "gentle", "fierce"}

// String returns the value's name in levels and recordings.
func (f Fights) String() string {
	if int(f) >= len(fightNames) {
		return "unknown"
	}
	return fightNames[f]
}
