package level

import (
	"math"
	"strconv"
	"strings"

	"lanternfall/physics"
)

// color reads "#rrggbb", or the three or four linear numbers of a Blender colour.
func (p *properties) color(key string, fallback Color) Color {
	value, found := p.get(key)
	if !found {
		return fallback
	}
	if list, isList := value.([]any); isList && (len(list) == 3 || len(list) == 4) {
		var shown []float64
		for _, item := range list[:3] {
			if linear, isNumber := asNumber(item); isNumber && linear >= 0 && linear <= 1 {
				shown = append(shown, displayed(linear))
			}
		}
		if len(shown) == 3 {
			return Color{shown[0], shown[1], shown[2]}
		}
	}
	// Blender's colour picker copies as RRGGBB or, with alpha, RRGGBBAA.
	if digits := strings.TrimPrefix(asText(value), "#"); len(digits) == 6 || len(digits) == 8 {
		if packed, err := strconv.ParseUint(digits[:6], 16, 24); err == nil {
			return rgb(packed)
		}
	}
	p.fail(`write a colour like "#ffb070", or three numbers from 0 to 1`, "%q cannot be %.40q", key, asText(value))
	return fallback
}

func rgb(packed uint64) Color {
	return Color{float64(packed>>16) / 255, float64(packed>>8&0xff) / 255, float64(packed&0xff) / 255}
}

// displayed converts a linear intensity to sRGB.
func displayed(linear float64) float64 {
	if linear <= 0.0031308 {
		return linear * 12.92
	}
	root := math.Cbrt(linear) // the power 1/2.4 is 1/3 + 1/12
	return physics.Snap(float64(1.055*root*math.Sqrt(math.Sqrt(root))) - 0.055)
}
