// Package cast models, rigs and animates the hero, the creatures and the props.
package cast

import (
	"lanternfall/assets/gen/internal/rig"
	"lanternfall/internal/content/glb"
)

// Files returns every model and icon, by path under the assets folder.
func Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, icon := range icons {
		picture, err := icon.draw()
		if err != nil {
			return nil, err
		}
		files[name] = picture
	}
	for _, scene := range scenes() {
		file, err := scene.Encode()
		if err != nil {
			return nil, err
		}
		files["models/"+scene.Name+".glb"] = file
	}
	return files, nil
}

// figures are the characters. Each creature's file adds its own.
var figures = []func() *rig.Figure{hero}

func scenes() []glb.Scene {
	all := []glb.Scene{lantern(), greatLantern(), beacon(), sign(), portal(), ember(), relic(), heart(), fire(), frost(), shock(), shot()}
	all = append(all, signalProps()...)
	for _, figure := range figures {
		all = append(all, figure().Scene())
	}
	return all
}
