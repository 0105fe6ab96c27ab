package main

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"lanternfall/assets"
	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
)

// A message is one text to translate.
type message struct {
	context      words.Context
	text, plural string
	places       []string // where it is used, for the translator
}

type collection []message

var letter = regexp.MustCompile(`\pL`)

func (c *collection) add(m message, place string) {
	if !letter.MatchString(m.text) {
		return
	}
	at := slices.IndexFunc(*c, func(other message) bool { return other.context == m.context && other.text == m.text })
	if at < 0 {
		at, *c = len(*c), append(*c, m)
	}
	if known := &(*c)[at].places; !slices.Contains(*known, place) {
		*known = append(*known, place)
	}
}

func (c *collection) addAll(context words.Context, place string, texts ...string) {
	for _, text := range texts {
		c.add(message{context: context, text: text}, place)
	}
}

// collect finds the messages of the repository at root.
func collect(root string) (c collection, err error) {
	err = errors.Join(c.addGo(root), c.addPage(root), c.addStory())
	c.addParts()
	return c, err
}

func (c *collection) addStory() error {
	for _, name := range assets.Levels() {
		lvl, err := levelfile.Open(name)
		if err != nil {
			return err
		}
		c.addLevel(name, lvl)
		c.addAll(words.Story, name+": stands in for the title until the level is read", strings.ToUpper(name[:1])+name[1:])
	}
	for _, sample := range append(plan.Samples(), plan.Sample{Name: "a new level", Plan: plan.Starter()}) {
		lvl, err := sample.Level()
		if err != nil {
			return err
		}
		c.addLevel(sample.Name, lvl)
	}
	return nil
}

func (c *collection) addLevel(name string, lvl *level.Level) {
	c.addAll(words.Story, name+": the title", lvl.Title)
	for _, scene := range lvl.Cutscenes {
		for _, take := range scene.Takes {
			c.addAll(words.Story, name+": a caption", take.Text)
		}
	}
	for _, speaker := range lvl.Speakers {
		c.addAll(words.Story, "somebody's name", speaker.Called)
		for _, page := range speaker.Pages {
			c.addAll(words.Story, name+": "+speaker.Called+" speaks", page.Text)
		}
	}
	for _, sign := range lvl.Signs {
		c.addAll(words.Story, name+": a sign", sign.Text)
	}
	for _, portal := range lvl.Portals {
		c.addAll(words.Story, name+": over a portal", portal.Text)
	}
}

func (c *collection) addParts() {
	c.addAll(words.Parts, "a page of the palette", parts.GroupNames...)
	for _, kind := range parts.All() {
		c.addAll(words.Parts, "a part, on the page "+parts.GroupNames[kind.Group], kind.Name)
		for _, field := range kind.Fields {
			c.addAll(words.Parts, "a part's property", field.Label)
			for _, choice := range field.Choices {
				c.addAll(words.Parts, "a choice of "+field.Label, choice.Label)
			}
		}
		part := plan.NewPart(kind)
		c.addAll(words.Story, "what a new part says", part.Name, part.Text)
		part.Text = ""
		c.addAll(words.Parts, "advice on a part", part.Advice(false))
	}
	for _, setting := range new(plan.Settings).Lists() {
		c.addAll(words.Parts, "a level's property", setting.Label)
		c.addAll(words.Parts, "a choice of "+setting.Label, setting.Choices...)
	}
}
