//go:build !js

package typeset

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"lanternfall/internal/content/fonts"
)

// system is the fonts that are installed. It lists and reads them in the background,
// and only once some text needs one. Until then the pixel font stands in.
type system struct {
	list func() []fontscan.Footprint

	mu      sync.Mutex
	listing sync.Once
	all     []fontscan.Footprint
	ranked  map[fontStyle][]*fontscan.Footprint
	read    map[fontKey]*reading
	working sync.WaitGroup
}

type fontKey struct {
	place fontscan.Location
	bold  bool
}

type reading struct {
	done bool
	font *systemFont // nil if it cannot be used
}

var installed atomic.Pointer[system]

// UseSystemFonts lets text be drawn with the fonts that are installed. Without it, text is
// set the same on every machine. The list of fonts is kept in the user's folder for
// caches, or, on a system that has none, in the folder given.
func UseSystemFonts(folder string) {
	installed.CompareAndSwap(nil, &system{list: func() []fontscan.Footprint {
		// With no fonts, or nowhere to keep their list, there is still the pixel font.
		all, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), cacheFolder(folder))
		return all
	}})
}

func cacheFolder(otherwise string) string {
	if caches, err := os.UserCacheDir(); err == nil && os.MkdirAll(filepath.Join(caches, "lanternfall"), 0o755) == nil {
		return filepath.Join(caches, "lanternfall")
	}
	return cmp.Or(otherwise, os.TempDir())
}

func pixelsNamed(name string) (pixels fonts.Pixels, coming bool) { return fonts.BuiltIn(name), false }

// outsideFont returns the best installed font for a cluster, or nil if there is none yet.
func outsideFont(cluster string, wanted fontStyle) font {
	s := installed.Load()
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.listing.Do(func() {
		var all []fontscan.Footprint
		s.inBackground(func() { all = s.list() }, func() { s.all, s.ranked = all, nil })
	})
	letters := visible(cluster)
	for _, candidate := range remember(&s.ranked, wanted, func() []*fontscan.Footprint { return ranked(s.all, wanted) }) {
		if slices.ContainsFunc(letters, func(r rune) bool { return !candidate.Runes.Contains(r) }) {
			continue
		}
		switch r := s.reading(candidate, wanted.bold); {
		case !r.done:
			return nil
		case r.font != nil && r.font.has(cluster):
			return r.font
		}
	}
	return nil
}

func (s *system) reading(file *fontscan.Footprint, bold bool) *reading {
	return remember(&s.read, fontKey{file.Location, bold}, func() *reading {
		var f *systemFont
		r := &reading{}
		s.inBackground(func() { f = readFont(file, bold) }, func() { r.done, r.font = true, f })
		return r
	})
}

// inBackground does some work, and then keeps its result under the lock.
func (s *system) inBackground(work, keep func()) {
	s.working.Go(func() {
		defer func() {
			_ = recover() // a damaged font file is no reason to end the game
			s.mu.Lock()
			defer s.mu.Unlock()
			keep()
			fontsArrived.Add(1)
		}()
		work()
	})
}

// plainFamilies are for the scripts that are not East Asian. Noto has a family for each script.
var plainFamilies = []string{
	"Segoe UI", "Roboto", "Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Helvetica Neue", "Geeza Pro", "Arial Hebrew", "Arial",
	"Noto Color Emoji", "Segoe UI Emoji", "DejaVu Sans",
}

// ranked orders the upright fonts: known families first, then other sans-serif ones, each by how near its weight is.
func ranked(all []fontscan.Footprint, wanted fontStyle) (files []*fontscan.Footprint) {
	families := slices.Concat(hanFamilies[wanted.han], plainFamilies)
	for i, family := range families {
		families[i] = gotext.NormalizeFamily(family)
	}
	badness := map[*fontscan.Footprint]float64{}
	for i := range all {
		file := &all[i]
		// Apple's LastResort has a box for every character.
		if file.Aspect.Style == gotext.StyleItalic || strings.Contains(file.Family, "lastresort") {
			continue
		}
		rank := slices.Index(families, file.Family)
		if rank < 0 {
			rank = len(families) + styleRank(file.Family)
		}
		weight := math.Abs(float64(file.Aspect.Weight - weightOf(wanted.bold)))
		badness[file] = 1e4*float64(rank) + 2e3*math.Abs(float64(file.Aspect.Stretch-gotext.StretchNormal)) + weight
		files = append(files, file)
	}
	slices.SortStableFunc(files, func(a, b *fontscan.Footprint) int { return cmp.Compare(badness[a], badness[b]) })
	return files
}

// styleRank guesses from a family's name how well it goes with the Go fonts.
func styleRank(family string) int {
	switch {
	case strings.Contains(family, "mono"), strings.Contains(family, "unifont"):
		return 2
	case strings.Contains(family, "sans"), strings.Contains(family, "gothic"), strings.HasSuffix(family, "ui"):
		return 0
	}
	return 1
}

func weightOf(bold bool) gotext.Weight {
	if bold {
		return gotext.WeightBold
	}
	return 460 // nearer to medium, as the Go font is, than to regular
}
