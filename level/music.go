package level

import (
	"path"
	"slices"
	"strings"

	"lanternfall/internal/content/ogg"
)

// readOwnMusic loads the file that the scene's "music" names, if it names one and not a theme.
func (b *builder) readOwnMusic(p *properties) {
	name := p.text("music")
	switch extension := strings.ToLower(path.Ext(name)); {
	case extension == ".ogg" || extension == ".oga":
	case slices.Contains([]string{".mp3", ".wav", ".flac", ".opus", ".m4a", ".mid"}, extension):
		p.warn("convert it to Ogg Vorbis, as a .ogg file", "the music %.80q is in a format that the game does not play", name)
		return
	default:
		return
	}
	data, err := b.file.SideFile(name)
	if err != nil {
		p.warn("put it in the level's folder", "the music %.80q %v", name, err)
		return
	}
	if _, err := ogg.Open(data); err != nil {
		problem, remedy, _ := strings.Cut(err.Error(), "; ")
		p.warn(remedy, "the music %.80q %s", name, problem)
		return
	}
	b.OwnMusic = data
}
