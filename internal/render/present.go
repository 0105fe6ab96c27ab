package render

import "github.com/hajimehoshi/ebiten/v2"

// stretch covers the screen with the picture. At a whole-number scale pixels
// stay square; at any other only their edges are smoothed.
func stretch(screen, picture *ebiten.Image) {
	to, from := screen.Bounds(), picture.Bounds().Size()
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	options.GeoM.Scale(float64(to.Dx())/float64(from.X), float64(to.Dy())/float64(from.Y))
	options.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	if to.Dx()%from.X != 0 || to.Dy()%from.Y != 0 {
		options.Filter = ebiten.FilterPixelated
	}
	screen.DrawImage(picture, &options)
}

// CopyFinal is a DrawFinalScreen for a game whose layout is the window's own
// size in pixels. Copying is cheaper than Ebitengine's default, which blends.
func CopyFinal(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: geoM, Blend: ebiten.BlendCopy, DisableMipmaps: true})
}
