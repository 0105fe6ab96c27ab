package sketch

import "testing"

func TestATrailsPartsShareTheirCornersAtEveryBend(t *testing.T) {
	const joints = 9
	sheet := NewSheet(100)
	sheet.Wipe(NewViewer(Vec{Z: 10}, Vec{}))
	sheet.Trail(joints, func(i int) (Point, float32) {
		return Point{Around(float64(i) / 12).Add(Vec{Y: float32(i % 2)}), White}, 0.3
	})
	corners := map[Vec]bool{}
	for _, p := range sheet.Points {
		corners[p.Pos] = true
	}
	if len(corners) != 3*joints {
		t.Errorf("%d joints have %d corners, want three each", joints, len(corners))
	}
}
