package levels

import "lanternfall/internal/content/kit"

// carousel lays turning sails across the way, and returns their far side.
func carousel(at kit.Spot, radius, speed float64) kit.Spot {
	wheel := at.Ahead(radius+0.6).Carousel(radius, speed)
	for angle := 0.0; angle < 360; angle += 90 {
		wheel.Turn(angle).Ahead(radius - 2).Ember()
	}
	return at.Ahead(2*radius + 1.2)
}
