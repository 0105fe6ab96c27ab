package track

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"

	"lanternfall/physics"
)

// MostBriefTicks is the longest run that a brief holds: ten minutes.
const MostBriefTicks = 10 * 60 * physics.TicksPerSecond

// A brief keeps what changes smoothly only at every few ticks, and coarsely.
const briefEvery = 6

// briefColumns are those that a brief holds, in its order. A grain is how many of a pose's units make
// one of the brief's; a column with none is kept whole, at every tick. Speeds are worked out from places.
var briefColumns = []struct{ column, grain int }{
	{posX, 10}, {posY, 10}, {posZ, 10}, {facingX, 12}, {facingZ, 12}, {stride, 5},
	{wallX, 0}, {wallZ, 0}, {grounded, 0}, {launch, 0}, {state, 0}, {stateTicks, 0}, {stateLength, 0}, {attack, 0},
}

// keyTicks lists the ticks at which a column is kept.
func keyTicks(ticks, grain int) (keys []int) {
	step := 1
	if grain > 0 {
		step = briefEvery
	}
	for tick := 0; tick < ticks; tick += step {
		keys = append(keys, tick)
	}
	return append(keys, ticks)
}

// Brief returns a run of up to MostBriefTicks in a form that deflates to a fraction of Bytes, for a link. It is true to about 5 cm at its keys.
func (t *Track) Brief() []byte {
	data, _ := json.Marshal(header{version, t.Ticks(), t.states, t.attacks}) // the rules hold no NaN to refuse
	data = append(data, '\n')
	for _, c := range briefColumns {
		var last int64
		for _, tick := range keyTicks(t.Ticks(), c.grain) {
			now := int64(math.Round(float64(t.poses[tick][c.column]) / float64(max(c.grain, 1))))
			change := now - last
			if c.column == stride { // it goes round, and only forward
				cycle := int64(perUnit / c.grain)
				change = (change + cycle) % cycle
			}
			data, last = binary.AppendVarint(data, change), now
		}
	}
	return data
}

var errBrief = errors.New("it is not a whole ghost")

// ParseBrief reads what Brief wrote.
func ParseBrief(data []byte) (*Track, error) {
	const longestHeader = 1 << 12
	line, data, _ := bytes.Cut(data, []byte("\n"))
	var h header
	if len(line) > longestHeader || json.Unmarshal(line, &h) != nil || h.Version != version || h.Ticks < 0 || h.Ticks > min(MostBriefTicks, len(data)) {
		return nil, errBrief
	}
	t := &Track{poses: make([][columns]int32, h.Ticks+1), states: h.States, attacks: h.Attacks}
	for _, c := range briefColumns {
		var last int32
		from := 0
		for _, tick := range keyTicks(h.Ticks, c.grain) {
			change, length := binary.Varint(data)
			if length <= 0 {
				return nil, errBrief
			}
			now := last + int32(change)*int32(max(c.grain, 1))
			t.fill(c.column, from, tick, last, now)
			data, last, from = data[length:], now, tick
		}
	}
	for i := range t.poses {
		p, next := &t.poses[i], &t.poses[min(i+1, h.Ticks)]
		if uint(p[state]) >= uint(len(h.States)) || uint(p[attack]) >= uint(len(h.Attacks)) {
			return nil, errBrief
		}
		p[stride] = (p[stride]%perUnit + perUnit) % perUnit
		for axis := range 3 {
			p[velX+axis] = (next[posX+axis] - p[posX+axis]) * physics.TicksPerSecond * perSpeed / perMetre
		}
	}
	return t, nil
}

// fill sets a column between two keys. A hero who was put somewhere else is not shown flying there.
func (t *Track) fill(column, from, to int, first, last int32) {
	const farthest = 5 * perMetre
	for tick := from + 1; tick < to; tick++ {
		t.poses[tick][column] = first
		if change := last - first; column > posZ || max(change, -change) < farthest {
			t.poses[tick][column] += change * int32(tick-from) / int32(to-from)
		}
	}
	t.poses[to][column] = last
}
