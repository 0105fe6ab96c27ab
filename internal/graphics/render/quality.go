package render

import (
	"fmt"
	"strings"
)

// Quality says how much work goes into a picture.
type Quality int

const (
	// AutoQuality leaves the choice to whoever times the frames. A Renderer takes it as Plain.
	AutoQuality Quality = iota
	// Plain is the cheapest picture. Of a scene's [Effects], it shows the gloom, and the lamps on lit models.
	Plain
	// Fine has smooth edges, filtered textures and every effect.
	Fine
)

var qualityNames = [...]string{AutoQuality: "auto", Plain: "plain", Fine: "fine"}

func (q Quality) String() string { return qualityNames[q] }

// ParseQuality reads a quality's name, in any letter case.
func ParseQuality(name string) (Quality, error) {
	for quality, known := range qualityNames {
		if strings.EqualFold(strings.TrimSpace(name), known) {
			return Quality(quality), nil
		}
	}
	return AutoQuality, fmt.Errorf("unknown quality %q: use auto, plain or fine", name)
}

// Set makes a *Quality a flag.Value.
func (q *Quality) Set(name string) error {
	quality, err := ParseQuality(name)
	if err == nil {
		*q = quality
	}
	return err
}
