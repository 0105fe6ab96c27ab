package loading

import (
	"bytes"
	"image"
	"image/jpeg"
	"runtime/debug"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/shell/fatal"
	"lanternfall/internal/shell/store"
	"lanternfall/level"
)

// Thumbnail returns a picture of a level, or nil while there is none. The first call sets
// about drawing it, in the background, and it is kept among the player's files for next time.
func (l *Loader) Thumbnail(files *store.Store, src Source) image.Image {
	about := l.About(src)
	if about.Hash == "" {
		return nil
	}
	key := src.Name + " " + about.Hash
	kept, asked := l.thumbnails.LoadOrStore(key, nil)
	if !asked {
		go func() {
			// A level that cannot be drawn keeps the plain card, and says why when it is chosen.
			_ = fatal.Guard(func() error { return l.fetchThumbnail(files, src, key) })
		}()
	}
	picture, _ := kept.(image.Image)
	return picture
}

func (l *Loader) fetchThumbnail(files *store.Store, src Source, key string) error {
	data := files.Thumbnail(key)
	if size, err := jpeg.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != thumbnailWidth || size.Height != thumbnailHeight {
		l.building.Lock()
		defer l.building.Unlock()
		defer debug.FreeOSMemory() // A whole level has been lit beside the one in play.
		lvl, err := src.open()
		if err != nil {
			return err
		}
		if data, err = drawThumbnail(lvl); err != nil || data == nil {
			return err
		}
		files.KeepThumbnail(key, data)
	}
	picture, err := jpeg.Decode(bytes.NewReader(data))
	if err == nil {
		l.thumbnails.Store(key, picture)
	}
	return err
}

const thumbnailWidth, thumbnailHeight = 400, 180

// drawThumbnail looks over the hero's shoulder at the start, with every lantern lit.
func drawThumbnail(lvl *level.Level) ([]byte, error) {
	const mostTriangles = 200_000 // lighting more would take the memory of the level that is being played
	triangles := 0
	for _, part := range lvl.Parts {
		for range lvl.Faces(part) {
			if triangles++; triangles > mostTriangles {
				return nil, nil
			}
		}
	}
	p, err := view.NewPlayback(lvl, nil, view.Options{})
	if err != nil {
		return nil, err
	}
	frame := lit(p.Run.Frame())
	ahead := lvl.Spawn.Facing
	frame.Camera.Eye, frame.Camera.Target = lvl.Spawn.Pos.Add(ahead.Scale(-7).At(4.5)), lvl.Spawn.Pos.Add(ahead.Scale(9).At(0.5))
	if lvl.World().Sees(lvl.Spawn.Pos.Up(1.5), frame.Camera.Eye) {
		frame.Camera.FOV = 45
	} else {
		frame.Camera = p.Run.Camera.View() // indoors
	}
	p.Reset()
	p.Update(frame, nil, 0)
	var data bytes.Buffer
	err = jpeg.Encode(&data, render.PictureAt(render.Fine, p.Scene(), p.Camera(), thumbnailWidth, thumbnailHeight), &jpeg.Options{Quality: 88})
	return data.Bytes(), err
}

func lit(frame play.Frame) play.Frame {
	for i := range frame.After.Lit {
		frame.After.Lit[i] = true
	}
	return frame
}
