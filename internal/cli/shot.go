//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/desktop"
	"lanternfall/internal/shell/outfile"
)

func init() {
	register(command{
		name: "shot", usage: "[-renderer R] [-quality Q] [-size 640x360] [-hero MODEL] -o FILE.png LEVEL [SCRIPT]",
		summary: "write a picture of the scene at a script's last tick",
		least:   1, most: 2,
		setup: func(flags *flag.FlagSet) action {
			s := &shot{renderer: render.Software, quality: render.Fine, size: pictureSize{640, 360}}
			flags.Var(&s.renderer, "renderer", "software, or tetra3d, which needs a display")
			flags.Var(&s.quality, "quality", "plain or fine")
			flags.Var(&s.size, "size", "the picture's width and height in pixels")
			flags.StringVar(&s.hero, "hero", "", "a glTF character to show in place of the hero")
			flags.StringVar(&s.out, "o", "", "the PNG file to write, or - for standard output")
			flags.BoolVar(&s.debug, "debug", false, "draw colliders, the navgrid, jump links and paths")
			return s.take
		},
	})
}

type shot struct {
	renderer  render.Kind
	quality   render.Quality
	size      pictureSize
	hero, out string
	debug     bool
}

func (s *shot) take(env Env, args []string) error {
	if s.out == "" {
		return usagef("say where the picture goes, with -o FILE.png")
	}
	if extension := filepath.Ext(s.out); s.out != "-" && s.out != os.DevNull && !strings.EqualFold(extension, ".png") {
		return usagef("-o %s: the picture is a PNG file, so end its name with .png", s.out)
	}
	lvl, err := env.openLevel(args[0])
	if err != nil {
		return err
	}
	var script *replay.Script
	if len(args) > 1 {
		if script, err = env.openScript(args[1], lvl); err != nil {
			return err
		}
	}
	playback, err := view.NewPlayback(lvl, script, view.Options{HeroModel: s.hero})
	if err != nil {
		return err
	}
	if s.debug {
		playback.Debug = playback.Run.Sim
	}
	playback.Seek(playback.Ticks())
	playback.Update(playback.Run.Frame(), nil, 0)
	if s.renderer == render.Tetra3D {
		defer desktop.PreferGLX()()
	}
	picture, err := render.PictureWith(s.renderer, cmp.Or(s.quality, render.Fine), playback.Scene(), playback.Camera(), s.size.X, s.size.Y)
	if err != nil {
		return err
	}
	return s.write(env, picture, append(args, s.hero))
}

func (s *shot) write(env Env, picture image.Image, inputs []string) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	if s.out == "-" {
		_, err := encoded.WriteTo(env.binary)
		return err
	}
	file := outfile.File{Path: s.out, Kind: outfile.Picture, Inputs: inputs}
	if err := file.Write(encoded.Bytes()); err != nil {
		return fmt.Errorf("cannot write the picture: %w", err)
	}
	return nil
}

// pictureSize is a flag of the form 640x360.
type pictureSize image.Point

const largestPictureSide = 4096

func (p *pictureSize) String() string { return fmt.Sprintf("%dx%d", p.X, p.Y) }

func (p *pictureSize) Set(text string) error {
	across, down, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	width, _ := strconv.Atoi(strings.TrimSpace(across))
	height, _ := strconv.Atoi(strings.TrimSpace(down))
	if min(width, height) < 1 || max(width, height) > largestPictureSide {
		return fmt.Errorf("write a width and a height from 1 to %d, such as 640x360", largestPictureSide)
	}
	*p = pictureSize{width, height}
	return nil
}
