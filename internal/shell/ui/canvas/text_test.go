package canvas

import (
	"math"
	"testing"
)

func TestALineIsRevealedFromWhereItsReadingStarts(t *testing.T) {
	var c Canvas
	style := Style{Size: 24}
	for text, start := range map[string]float64{"灯笼灯笼": 0, "אבגדהוזח": 48} {
		c.Begin(200, 100, 1)
		c.Reveal(text, 0, 50, style, 0.5)
		left, right := math.Inf(1), math.Inf(-1)
		for _, q := range c.quads {
			left, right = min(left, q.dst.X), max(right, q.dst.Right())
		}
		if left != start || right != start+48 || c.clip != c.screen {
			t.Errorf("half of %s reaches from %v to %v", text, left, right)
		}
	}
}
