package level

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lanternfall/internal/base/spelling"
	"lanternfall/physics"
)

// properties reads the custom properties of an object or of the scene. A value
// that cannot be used is reported, and the default stands in for it.
type properties struct {
	owner  string        // the object's name
	place  *physics.Vec3 // and where it is
	report func(Warning)
	values map[string]any // JSON values, by folded key
	read   []string       // the keys asked for so far
	above  *properties    // those of the nearest empty above it
}

// fold removes the differences that never matter: letter case and surrounding spaces.
func fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func (p *properties) set(raw map[string]any) {
	if len(raw) == 0 {
		return
	}
	p.values = make(map[string]any, len(raw))
	for _, key := range slices.Sorted(maps.Keys(raw)) {
		value := raw[key]
		if text, isText := value.(string); value == nil || isText && strings.TrimSpace(text) == "" {
			continue
		}
		if earlier, twice := p.values[fold(key)]; twice && fold(asText(earlier)) != fold(asText(value)) {
			p.fail("delete one of them", "it has two properties called %q, which differ", fold(key))
		}
		p.values[fold(key)] = value
	}
}

func (p *properties) warn(remedy, format string, args ...any) {
	p.report(Warning{Object: p.owner, Pos: p.place, Problem: fmt.Sprintf(format, args...), Remedy: remedy})
}

func (p *properties) fail(remedy, format string, args ...any) {
	p.report(Warning{Object: p.owner, Pos: p.place, Problem: fmt.Sprintf(format, args...), Remedy: remedy, Serious: true})
}

func (p *properties) get(key string) (any, bool) {
	value, found := p.values[key]
	if !found {
		return p.lookUp(key)
	}
	if !slices.Contains(p.read, key) {
		p.read = append(p.read, key)
	}
	return value, true
}

// unread returns the keys that nothing has asked for.
func (p *properties) unread() []string {
	if len(p.values) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.values)), func(key string) bool { return slices.Contains(p.read, key) })
}

func asText(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case map[string]any: // Blender writes a property that points at an object like this
		if name, found := value["name"].(string); found {
			return strings.TrimSpace(name)
		}
	}
	return strings.TrimSpace(fmt.Sprint(value))
}

func (p *properties) text(key string) string {
	value, _ := p.get(key)
	return asText(value)
}

// prose is text for the player to read: no control characters but line ends, and not endless.
func (p *properties) prose(key string, longest int) string {
	letters := []rune(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, p.text(key)))
	if len(letters) > longest {
		p.warn("shorten it", "its %s is cut off after %d characters", key, longest)
		letters = letters[:longest]
	}
	return string(letters)
}

// choice reads one of a fixed set of words.
func (p *properties) choice(key, fallback string, known []string) string {
	word := fold(p.text(key))
	if word == "" {
		return fallback
	}
	if !slices.Contains(known, word) {
		p.fail(spelling.Remedy(word, known), "there is no %s %.40q", key, word)
		return fallback
	}
	return word
}

func (p *properties) number(key string, fallback, least, most float64) float64 {
	value, found := p.get(key)
	if !found {
		return fallback
	}
	number, isNumber := asNumber(value)
	if !isNumber || number < least || number > most {
		p.fail(fmt.Sprintf("give a number from %v to %v", least, most), "%q cannot be %.40q", key, asText(value))
		return fallback
	}
	if text, isText := value.(string); isText && strings.HasSuffix(strings.TrimSpace(text), ",000") {
		p.warn("leave out the comma if it marks thousands", "%q is %.40q, which is read as %v", key, text, number)
	}
	// Blender's numbers have 24 bits, so its 0.1 and a typed "0.1" differ until both are snapped.
	return physics.Snap(float64(float32(number)))
}

// asNumber accepts a number, or one typed with a decimal point or comma.
func asNumber(value any) (float64, bool) {
	if number, isNumber := value.(float64); isNumber {
		return number, true
	}
	text, _ := value.(string)
	text = strings.ReplaceAll(strings.ReplaceAll(fold(text), ",", "."), "−", "-")
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func (p *properties) flag(key string, fallback bool) bool {
	value, found := p.get(key)
	if !found {
		return fallback
	}
	number, isNumber := asNumber(value)
	switch word := fold(asText(value)); {
	case word == "true" || word == "yes" || word == "on" || isNumber && number == 1:
		return true
	case word == "false" || word == "no" || word == "off" || isNumber && number == 0:
		return false
	}
	p.fail("use true or false, or 1 or 0", "%q cannot be %.40q", key, asText(value))
	return fallback
}

// advisedChoice is choice for what only changes the looks, where a bad value must not stop the level.
func (p *properties) advisedChoice(key, fallback string, known []string) string {
	word := fold(p.text(key))
	if slices.Contains(known, word) {
		return word
	}
	if word != "" {
		p.warn(spelling.Remedy(word, known), "%q cannot be %.40q", key, word)
	}
	return fallback
}

// advisedNumber is number for what only changes the looks, where a bad value must not stop the level.
func (p *properties) advisedNumber(key string, fallback, least, most float64) float64 {
	report := p.report
	defer func() { p.report = report }()
	p.report = func(w Warning) {
		w.Serious = false
		report(w)
	}
	return p.number(key, fallback, least, most)
}
