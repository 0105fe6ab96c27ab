package art

import (
	"math"

	"lanternfall/internal/content/paint"
)

// The canvas cannot turn a picture, so there is one for each direction.
var pointers = func() (all [16]*Picture) {
	for i := range all {
		all[i] = icon(func(s *paint.Sheet) {
			arrow := paint.Polygon(12, 1.8, 16, 6.6, 8, 6.6).Turned(12, 12, 360*float64(i)/float64(len(all)))
			badge(s, paint.Join(paint.Circle(12, 12, 5.6), arrow), Rose, Wine)
			s.Fill(paint.Join(paint.Polygon(10.7, 8.2, 13.3, 8.2, 12.7, 13.1, 11.3, 13.1), paint.Circle(12, 15, 1.1)), paint.White)
		})
	}
	return all
}()

// Pointer is an exclamation mark with an arrow, turned so many turns clockwise from straight up.
func Pointer(turns float64) *Picture {
	return pointers[int(math.Round((turns-math.Floor(turns))*float64(len(pointers))))%len(pointers)]
}
