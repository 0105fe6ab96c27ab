package view

import (
	"cmp"
	"slices"
	"sync"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/gltfio"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view/puppet"
	"lanternfall/internal/graphics/view/sketch"
)

const (
	heroHeight = 1.9 // metres that another's model is scaled to,
	heroLength = 2.3 // unless that would make it longer or wider than this
)

var silhouette = sketch.Fade(sketch.Hex(0xff8a3d), 0.62)

// heroRig is a model with a clip, or nil, for each thing that the hero does.
type heroRig struct {
	*puppet.Rig
	clips    map[string]*puppet.Clip
	fit      tetra3d.Matrix4 // brings the model to the hero's size, with its feet at the origin
	wardrobe *wardrobe       // nil for another's model
	size     vec             // of another's model, once fitted
}

// ownHero is shared by every view.
func ownHero() (*heroRig, error) {
	rig, err := loadBuiltIn("hero")
	if err != nil {
		return nil, err
	}
	sharedHero.Do(func() { sharedHero.rig = newHeroRig(rig, false) })
	return sharedHero.rig, nil
}

var sharedHero struct {
	sync.Once
	rig *heroRig
}

// loadHero reads the character at a path, or our own if that is empty.
func loadHero(path string) (*heroRig, error) {
	if path == "" {
		return ownHero()
	}
	file, err := gltfio.Open(path)
	if err != nil {
		return nil, err
	}
	rig, err := puppet.Load(file)
	if err != nil {
		return nil, err
	}
	return newHeroRig(rig, true), nil
}

func newHeroRig(rig *puppet.Rig, foreign bool) *heroRig {
	h := &heroRig{Rig: rig, clips: map[string]*puppet.Clip{}, fit: tetra3d.NewMatrix4()}
	for name := range roles {
		for like := name; like != "" && h.clips[name] == nil; like = roles[like].fallback {
			h.clips[name] = cmp.Or(rig.Clip(like), rig.FindExcept(outranking(roles[like]), roles[like].wishes...))
			if h.clips[name] == nil && roles[like].shares {
				h.clips[name] = rig.Find(roles[like].wishes...)
			}
		}
	}
	if foreign {
		h.adapt()
	} else {
		h.wardrobe = new(wardrobe)
	}
	standOut(rig, 0.12) // its face is unlit, and must not blur
	for _, material := range rig.Materials {
		style := render.StyleOf(material)
		style.Silhouette, style.Girth = silhouette, 0.85*h.size.Magnitude()
	}
	return h
}

// outranking lists the wishes by which other roles have a better claim to a clip.
func outranking(r role) (wishes []string) {
	for _, other := range roles {
		if other.rank > r.rank {
			wishes = append(wishes, other.wishes...)
		}
	}
	if r.rank == striking {
		wishes = append(wishes, "idle") // a fighting stance is no blow
	}
	return slices.DeleteFunc(wishes, func(wish string) bool { return slices.Contains(r.wishes, wish) })
}

// adapt makes another's model fit the part.
func (h *heroRig) adapt() {
	if h.clips["walk"] == nil { // a lone clip with a name like "Take 001" is most often a walk
		h.clips["walk"], h.clips["run"] = h.Find(""), h.Find("")
	}
	for name, role := range roles {
		if role.inPlace {
			h.clips[name] = h.clips[name].InPlace()
		}
	}

	model := h.New()
	model.Pose(h.clips["idle"], 0)
	model.Apply(0)
	bounds := model.Bounds()
	scale := min(heroHeight/bounds.Height(), heroLength/bounds.Width(), heroLength/bounds.Depth())
	if !(scale < 1e9) {
		scale = 1
	}
	// The maker's origin is kept if it is near the middle: a tail or a sword should not shift the body.
	foot := bounds.Center()
	if foot.Y = 0; foot.Magnitude()*scale < 0.5 {
		foot = vec{}
	}
	foot.Y = bounds.Min.Y
	h.fit, h.size = placeUpright(foot.Scale(-scale), vec{Z: 1}, scale), bounds.Size().Scale(scale)
}
