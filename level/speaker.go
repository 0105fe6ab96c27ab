package level

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"lanternfall/physics"
)

// KindSpeaker talks to a hero nearby, and sends its signal once it has been heard out.
const KindSpeaker Kind = "speaker"

// A Speaker is someone to talk to.
type Speaker struct {
	Marker
	Facing physics.Vec2
	Called string  // the name over its lines; may be empty
	Type   string  // of villager, which also gives its voice
	Node   int     // the top of its maker's own model in the file, or −1
	Turns  bool    // toward the hero
	Reach  float64 // metres from which it is heard
	Pages  []Page  // at most 64
	Sender int     // index into Level.Senders
}

// A Page is one thing that a speaker says.
type Page struct {
	Text  string
	When  When // it is left out unless this holds
	Ticks int  // that it is shown for
}

const (
	mostPages     = 64
	mostTexts     = 20  // properties, from "text" to "text20"
	longestPage   = 200 // characters; a longer line runs on to another page
	mostOwnModels = 64
)

var villagers = subtypes{key: "type", known: []string{"traveller", "elder", "baker", "smith", "child", "keeper", "balloonist"}, anyNoun: true, guesses: map[string]string{
	"traveler": "traveller", "kid": "child", "blacksmith": "smith", "cook": "baker",
}}

// "name" is not listed, as many exporters give one to every object.
var speakerRules = kindRules{kind: KindSpeaker, point: true, later: true, properties: []string{"text", "signal", "turns"}, read: readSpeaker}

func readSpeaker(b *builder, o *object) {
	s := Speaker{
		Marker: o.marker(), Facing: o.facing(), Called: b.called(&o.properties, "name", 40), Type: b.subtype(o, villagers),
		Node: -1, Turns: o.flag("turns", true), Reach: o.number("reach", 3, 1, 30), Pages: b.pages(o),
	}
	switch {
	case len(s.Pages) == 0:
		o.warn(`give it a "text" property, and `+exportProperties, "this speaker has nothing to say")
	case len(s.Pages) > mostPages:
		o.warn("share its lines with another speaker", "it stops after %d pages", mostPages)
		s.Pages = s.Pages[:mostPages]
	}
	if o.mesh != nil || o.hasModel {
		if b.ownModels++; b.ownModels <= mostOwnModels {
			s.Node, s.Facing = o.index, s.Facing.Scale(-1) // a glTF model faces its +Z
		} else {
			o.warn("make some of them built-in villagers", "only %d speakers can have models of their own, so this is a villager", mostOwnModels)
		}
	}
	sender := o.sender(Attend, len(b.Speakers))
	sender.mayGoUnheard = true
	b.Speakers = append(b.Speakers, s)
	b.addSender(sender)
}

// pages reads "text", and then "text2" and so on, since Blender's fields hold only one line.
func (b *builder) pages(o *object) (pages []Page) {
	for n := 1; n <= mostTexts; n++ {
		key := "text"
		if n > 1 {
			key = fmt.Sprint("text", n)
		}
		var lines [][]string
		for line := range strings.Lines(o.prose(key, mostPages*longestPage)) {
			condition, text := cutCondition(strings.TrimSpace(line))
			var texts []string
			for text != "" {
				page := Page{When: b.condition(o, condition)}
				page.Text, text = cutPage(text)
				// Whole seconds, so that mending a word seldom changes the level's hash.
				page.Ticks = (2 + utf8.RuneCountInString(page.Text)/16) * physics.TicksPerSecond
				pages, texts = append(pages, page), append(texts, page.Text)
			}
			if texts != nil {
				lines = append(lines, texts)
			}
		}
		b.translatePages(o, key, lines)
	}
	return pages
}

// cutCondition takes "[when key, not gate]" from the front of a line.
func cutCondition(line string) (condition, text string) {
	const opening = "[when "
	if inside, rest, closed := strings.Cut(line, "]"); closed && len(inside) > len(opening) && strings.EqualFold(inside[:len(opening)], opening) {
		return strings.TrimSpace(inside[len(opening):]), strings.TrimSpace(rest)
	}
	return "", line
}

// cutPage breaks a long line after a sentence, or else after a word.
func cutPage(text string) (page, rest string) {
	letters := []rune(text)
	if len(letters) <= longestPage {
		return text, ""
	}
	page = string(letters[:longestPage])
	sentence := max(strings.LastIndex(page, ". "), strings.LastIndex(page, "! "), strings.LastIndex(page, "? "))
	end := cmp.Or(sentence+1, strings.LastIndex(page, " ")+1, len(page))
	return strings.TrimSpace(text[:end]), strings.TrimSpace(text[end:])
}

// joinModel makes an object that has no kind of its own a part of the speaker above it, if there is one.
func (o *object) joinModel(parent *object) {
	if parent.kind == KindSpeaker && !parent.taken {
		o.modelOf = parent
	} else {
		o.modelOf = parent.modelOf
	}
	if o.modelOf != nil && (o.kind == "" || o.kind == KindDecor || o.kind == KindSpeaker && o.values["text"] == nil) {
		o.kind, o.taken, o.modelOf.hasModel = KindDecor, true, o.modelOf.hasModel || o.mesh != nil
	} else {
		o.modelOf = nil
	}
}

// hashPages adds what decides when a speaker has been heard out.
func (d *digest) hashPages(s *Speaker) {
	d.numbers(s.Reach)
	for _, page := range s.Pages {
		d.words(page.Ticks)
		d.when(page.When)
	}
}

// linkSpeakers comes after the wiring, which drops some senders.
func (b *builder) linkSpeakers() {
	for i, sender := range b.Senders {
		if sender.Kind == KindSpeaker {
			b.Speakers[sender.Index].Sender = i
		}
	}
}
