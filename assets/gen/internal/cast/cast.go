// Package cast models, rigs and animates the hero, the creatures and the props.
package cast

import "lanternfall/internal/content/glb"

// Files returns every model and the icon, by path under the assets folder.
func Files() (map[string][]byte, error) {
	picture, err := icon()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"icon.png": picture}
	for _, scene := range scenes() {
		file, err := scene.Encode()
		if err != nil {
			return nil, err
		}
		files["models/"+scene.Name+".glb"] = file
	}
	return files, nil
}

func scenes() []glb.Scene {
	return []glb.Scene{
		hero().Scene(), chaser().Scene(), leaper().Scene(), spitter().Scene(), brute().Scene(), warden().Scene(),
		lantern(), beacon(), sign(), ember(), relic(), heart(), fire(), frost(), shock(), shot(),
	}
}
