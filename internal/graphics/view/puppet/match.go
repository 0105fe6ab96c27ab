package puppet

import (
	"slices"
	"strings"
	"unicode"
)

// Clip returns the clip of exactly that name, or nil.
func (r *Rig) Clip(name string) *Clip {
	for _, clip := range r.clips {
		if clip.Name == name {
			return clip
		}
	}
	return nil
}

// Find returns the clip that best fits the first wish that any clip fits, or nil.
//
// A wish is words, all of which must begin a word of the clip's name: "jump land"
// fits "Jump_Land" and "mixamo|JumpLanding". Of several, the one with the fewest
// words wins, so "idle" prefers "Idle" to "Sit_Floor_Idle".
func (r *Rig) Find(wishes ...string) *Clip { return r.FindExcept(nil, wishes...) }

// FindExcept is Find among the clips that fit none of the unwanted wishes.
func (r *Rig) FindExcept(unwanted []string, wishes ...string) *Clip {
	for _, wish := range wishes {
		var best *Clip
		for _, clip := range r.clips {
			name := words(clip.Name)
			fitsName := func(wish string) bool { return fits(name, words(wish)) }
			if fitsName(wish) && !slices.ContainsFunc(unwanted, fitsName) && (best == nil || plainer(clip.Name, best.Name)) {
				best = clip
			}
		}
		if best != nil {
			return best
		}
	}
	return nil
}

func fits(name, wish []string) bool {
	for _, wanted := range wish {
		if !slices.ContainsFunc(name, func(word string) bool { return strings.HasPrefix(word, wanted) }) {
			return false
		}
	}
	return true
}

func plainer(a, b string) bool {
	if more := len(words(a)) - len(words(b)); more != 0 {
		return more < 0
	}
	return len(a) < len(b)
}

// words splits a name at punctuation, at digits and where a capital follows a small letter.
func words(name string) []string {
	var spaced strings.Builder
	last := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		if unicode.IsDigit(r) != unicode.IsDigit(last) || unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		last = r
	}
	return strings.Fields(spaced.String())
}
