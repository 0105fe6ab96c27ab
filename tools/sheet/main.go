// Sheet puts many views of a level in one picture, for whoever is building it.
//
//	go run ./tools/sheet -o tour.png meadow                     the spawn, each lantern, the goal, and from above
//	go run ./tools/sheet -o run.png -solve meadow               along the autopilot's run
//	go run ./tools/sheet -o move.png -from 60 -to 96 yard a.txt along part of a script
//	go run ./tools/sheet -o look.png -view 0,20,30:0,0,0 meadow from an eye toward a target; may be repeated
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"time"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
	"lanternfall/level"
)

type settings struct {
	out, hero                string
	renderer                 render.Kind
	width, columns           int
	count, from, to          int
	solve, debug, unlabelled bool
	views                    []viewpoint
}

func main() {
	var s settings
	flag.StringVar(&s.out, "o", "sheet.png", "the picture to write")
	flag.StringVar(&s.hero, "hero", "", "a glTF character to play as")
	flag.Var(&s.renderer, "renderer", "software or tetra3d")
	flag.IntVar(&s.width, "width", 640, "of each view, in pixels")
	flag.IntVar(&s.columns, "columns", 3, "views in a row")
	flag.IntVar(&s.count, "n", 12, "views along a run")
	flag.IntVar(&s.from, "from", 0, "the first tick")
	flag.IntVar(&s.to, "to", 0, "the last tick (default: the run's)")
	flag.BoolVar(&s.solve, "solve", false, "follow the autopilot instead of a script")
	flag.BoolVar(&s.debug, "debug", false, "draw colliders, the navgrid and paths")
	flag.BoolVar(&s.unlabelled, "bare", false, "leave the labels out")
	flag.Func("view", "X,Y,Z:X,Y,Z, an eye and its target; may be repeated", func(text string) error {
		at, err := parseViewpoint(text)
		s.views = append(s.views, at)
		return err
	})
	flag.Parse()
	if flag.NArg() < 1 || flag.NArg() > 2 || min(s.width/16, s.columns, s.count) < 1 {
		fmt.Fprintln(os.Stderr, "usage: sheet [flags] LEVEL [SCRIPT]")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := s.run(flag.Arg(0), flag.Arg(1)); err != nil {
		fmt.Fprintln(os.Stderr, "sheet:", err)
		os.Exit(1)
	}
}

func (s *settings) run(levelName, scriptName string) error {
	lvl, err := levelfile.Open(levelName)
	if err != nil {
		return err
	}
	script, err := s.script(lvl, scriptName)
	if err != nil {
		return err
	}
	start := time.Now()
	playback, err := view.NewPlayback(lvl, script, view.Options{HeroModel: s.hero})
	if err != nil {
		return err
	}
	fmt.Printf("%d triangles after lighting, ready in %v\n", playback.Triangles(), time.Since(start).Round(time.Millisecond))
	if s.debug {
		playback.Debug = playback.Run.Sim
	}
	if script == nil && s.views == nil {
		s.views = tour(lvl)
	}

	var sheet *image.RGBA
	if s.renderer == render.Tetra3D {
		err = render.InWindow(func() {
			renderer := render.New(render.Tetra3D)
			defer renderer.Close()
			renderer.SetQuality(render.Fine)
			sheet = s.shoot(playback, func(w, h int) *image.RGBA {
				return render.Pixels(renderer.Draw(playback.Scene(), playback.Camera(), w, h))
			})
		})
	} else {
		sheet = s.shoot(playback, func(w, h int) *image.RGBA {
			return render.PictureAt(render.Fine, playback.Scene(), playback.Camera(), w, h)
		})
	}
	if err != nil {
		return err
	}
	file, err := os.Create(s.out)
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, sheet), file.Close())
}

func (s *settings) script(lvl *level.Level, name string) (*replay.Script, error) {
	switch {
	case s.solve:
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
		defer cancel()
		result, err := autopilot.Solve(ctx, lvl, autopilot.Options{})
		if err != nil {
			return nil, err
		}
		return replay.FromInputs(lvl, result.Inputs), nil
	case name != "":
		return replay.Load(name)
	}
	return nil, nil
}

// shoot takes every view and lays them out in rows.
func (s *settings) shoot(playback *view.Playback, picture func(w, h int) *image.RGBA) *image.RGBA {
	last, count := playback.Ticks(), s.count
	if s.to > 0 {
		last = s.to
	}
	if s.views != nil {
		count = len(s.views)
		playback.Seek(last)
	}
	size, columns := image.Pt(s.width, s.width*9/16), min(s.columns, count)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*size.X, (count+columns-1)/columns*size.Y))
	for i := range count {
		var label string
		if s.views != nil {
			label = s.views[i].show(playback)
		} else {
			tick := last - (last-s.from)*(count-1-i)/max(count-1, 1)
			playback.Seek(tick)
			hero := playback.Run.Sim.Hero()
			label = fmt.Sprintf("%d %v %.0f,%.0f,%.0f", tick, hero.State, hero.Pos.X, hero.Pos.Y, hero.Pos.Z)
		}
		corner := image.Pt(i%columns*size.X, i/columns*size.Y)
		draw.Draw(sheet, image.Rectangle{Min: corner, Max: corner.Add(size)}, picture(size.X, size.Y), image.Point{}, draw.Src)
		if !s.unlabelled {
			(&font.Drawer{Dst: sheet, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(corner.X+4, corner.Y+13)}).DrawString(label)
		}
	}
	return sheet
}
