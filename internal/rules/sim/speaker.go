package sim

import (
	"slices"
	"unicode/utf8"

	"lanternfall/event"
	"lanternfall/level"
)

// A speaker talks by itself and takes no control away. The lock button, when it
// has nothing to lock on to, turns the page or asks to hear it all again.
var speakerRules = objectRules{onTick: (*Sim).runTalk}

func init() {
	causes[level.KindSpeaker] = func(s *Sim, sender *level.Sender) bool { return s.talk.ended && s.talk.Speaker == sender.Index }
}

// Talk is how things stand with the speaker that the hero is beside.
type Talk struct {
	Speaker int // or −1
	Page    int // or −1 once it has finished
	Ticks   int // into the page
	ended   bool
}

var noTalk = Talk{Speaker: none, Page: none}

func (s *Sim) runTalk() {
	t := &s.talk
	if near := s.nearestSpeaker(); near != t.Speaker {
		if *t = (Talk{Speaker: near, Page: none}); near != none && s.HasNews(near) {
			s.startTalk(false)
		}
		return
	}
	if t.ended = false; t.Speaker == none {
		return
	}
	pressed := slices.IndexFunc(*s.events, func(e event.Event) bool { return e.Kind == event.Recentre })
	if pressed >= 0 {
		*s.events = slices.Delete(*s.events, pressed, pressed+1)
	}
	if t.Page == none {
		if pressed >= 0 {
			s.startTalk(true)
		}
	} else if t.Ticks++; pressed >= 0 || t.Ticks >= s.level.Speakers[t.Speaker].Pages[t.Page].Ticks {
		s.heard[t.Speaker] |= 1 << t.Page
		s.turnPage()
	}
}

// nearestSpeaker lets the one who is talking go on from a little farther off, and while the hero jumps about.
func (s *Sim) nearestSpeaker() int {
	const slack = 2 // metres
	hero, nearest, least := s.hero.Body(), none, 0.0
	for i := range s.level.Speakers {
		speaker := &s.level.Speakers[i]
		if !s.alive() || !s.Holds(speaker.When) {
			continue
		}
		foot := s.Where(speaker.Marker)
		distance := foot.Dist(hero.Pos)
		if i == s.talk.Speaker && distance <= speaker.Reach+slack {
			if distance -= 0.5; s.talk.Page != none {
				distance -= 1
			}
		} else if !hero.Grounded || !s.standsAt(foot, speaker.Reach) {
			continue
		}
		if nearest == none || distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}

// HasNews reports whether a speaker will talk as soon as the hero comes.
func (s *Sim) HasNews(speaker int) bool {
	return s.nextPage(speaker, s.pagesHeard(speaker)) != none
}

// pagesHeard has a bit for each page that a speaker will not say again unasked. Its
// signal, which saves and deaths keep right, overrules what this run remembers.
func (s *Sim) pagesHeard(speaker int) uint64 {
	heard, who := s.heard[speaker], &s.level.Speakers[speaker]
	if !s.Sending(who.Sender).On() {
		if s.nextPage(speaker, heard) == none {
			return 0
		}
		return heard
	}
	for i, page := range who.Pages {
		if page.When == 0 {
			heard |= 1 << i
		}
	}
	return heard
}

func (s *Sim) nextPage(speaker int, heard uint64) int {
	for i, page := range s.level.Speakers[speaker].Pages {
		if heard>>i&1 == 0 && s.Holds(page.When) {
			return i
		}
	}
	return none
}

func (s *Sim) startTalk(again bool) {
	speaker := s.talk.Speaker
	if s.heard[speaker] = s.pagesHeard(speaker); again {
		s.heard[speaker] = 0
	}
	if s.nextPage(speaker, s.heard[speaker]) != none {
		s.turnPage()
	}
}

func (s *Sim) turnPage() {
	t, speaker := &s.talk, &s.level.Speakers[s.talk.Speaker]
	t.Page, t.Ticks = s.nextPage(t.Speaker, s.heard[t.Speaker]), 0
	if t.ended = t.Page == none; !t.ended {
		letters := utf8.RuneCountInString(speaker.Pages[t.Page].Text)
		s.events.Add(event.Event{Kind: event.Speak, Pos: s.Where(speaker.Marker), Target: speaker.Name, Index: t.Speaker, Amount: letters, Detail: speaker.Type})
	}
}
