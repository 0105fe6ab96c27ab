package gltfio

import (
	"encoding/json"
	"math"
)

// A Light is one of KHR_lights_punctual. It shines along its node's −Z.
type Light struct {
	Type      string     // "point", "spot" or "directional"
	Color     [3]float64 // linear
	Intensity float64    // candelas, or lux if it is directional
	Range     float64    // metres; 0 for no limit
	Spot      struct{ InnerConeAngle, OuterConeAngle float64 }
}

// readLights gives the nodes their lights. The scene can do without a damaged one.
func (f *File) readLights() {
	const name = "KHR_lights_punctual"
	var all struct{ Lights []json.RawMessage }
	extension(f.doc.Extensions, name, &all)
	lights := make([]*Light, len(all.Lights))
	for i, text := range all.Lights {
		light := &Light{Color: [3]float64{1, 1, 1}, Intensity: 1}
		light.Spot.OuterConeAngle = math.Pi / 4
		if json.Unmarshal(text, light) == nil && (light.Type == "point" || light.Type == "spot" || light.Type == "directional") {
			light.Color = [3]float64{clampUnit(light.Color[0]), clampUnit(light.Color[1]), clampUnit(light.Color[2])}
			lights[i] = light
		}
	}
	for i, source := range f.doc.Nodes {
		if source.Extensions[name] == nil || !f.Nodes[i].inScene {
			continue
		}
		use := struct{ Light int }{-1}
		if extension(source.Extensions, name, &use); use.Light >= 0 && use.Light < len(lights) {
			f.Nodes[i].Light = lights[use.Light]
		}
		if f.Nodes[i].Light == nil {
			f.warn(source.Name, "this lamp is damaged, and gives no light", "export the file again")
		}
	}
}
