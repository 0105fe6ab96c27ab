package level

import (
	"math"

	"lanternfall/internal/content/gltfio"
	"lanternfall/physics"
)

// A Lamp is a point or spot light.
type Lamp struct {
	Marker
	Color Color
	Watts float64 // as Blender counts them
	Range float64 // metres; 0 if its maker set no limit

	// A spot is at full strength within Inner of its aim, and dark beyond Outer. They are in degrees.
	Aim          physics.Vec3 // zero for a point
	Inner, Outer float64
}

const lumensPerWatt = 683 // as Blender's exporter has it

func (b *builder) readLamp(o *object) {
	light := o.node.Light
	if light == nil || light.Type == "directional" || light.Intensity <= 0 || o.origin.Len() > maxDistance {
		return
	}
	lamp := Lamp{Marker: o.marker(), Color: colorOf(light, 1), Watts: light.Intensity * (4 * math.Pi / lumensPerWatt), Range: max(light.Range, 0)}
	if light.Type == "spot" {
		lamp.Aim = o.node.World.Direction(physics.Vec3{Z: -1}).Unit()
		lamp.Outer = min(max(light.Spot.OuterConeAngle*(180/math.Pi), 1), 90)
		lamp.Inner = min(max(light.Spot.InnerConeAngle*(180/math.Pi), 0), lamp.Outer)
	}
	b.Lamps = append(b.Lamps, lamp)
}

// withSunLamp returns a look whose sun is the file's strongest sun lamp, if it has one.
func (b *builder) withSunLamp(look Look) Look {
	strongest := 0.0
	for _, i := range b.file.Order {
		node := &b.file.Nodes[i]
		if light := node.Light; light != nil && light.Type == "directional" && light.Intensity > strongest {
			strongest = light.Intensity
			strength := light.Intensity
			if strength > 20 { // less is no daylight in lux, so the exporter has left it as it was typed
				strength /= lumensPerWatt
			}
			toSun := node.World.Direction(physics.Vec3{Z: 1})
			look.Sun = colorOf(light, min(strength, 1))
			look.SunYaw = physics.Snap(math.Atan2(toSun.X, toSun.Z) * (180 / math.Pi))
			look.SunPitch = physics.Snap(math.Atan2(toSun.Y, toSun.XZ().Len()) * (180 / math.Pi))
		}
	}
	return look
}

func colorOf(light *gltfio.Light, strength float64) Color {
	return Color{displayed(light.Color[0] * strength), displayed(light.Color[1] * strength), displayed(light.Color[2] * strength)}
}
