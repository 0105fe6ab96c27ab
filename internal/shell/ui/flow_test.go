package ui

import (
	"strings"
	"testing"
)

func TestPromptsFlowWithinTextOfAnyScript(t *testing.T) {
	r := open("dialog", "small")
	first, second := Span{Prompt: Prompt{Name: "Space"}}, Span{Prompt: Prompt{Name: "J"}}
	for width := 70.0; width < 200; width += 3 {
		prompts := 0
		for _, line := range r.flow([]Span{{Text: "跳ぶには"}, first, {Text: "。攻撃は\U000F0100"}, second, {Text: "、それだけです。"}}, width, 9, bodyText) {
			if text := line.parts[0].Text; line.width > width+0.01 || strings.IndexAny(text, "。、") == 0 {
				t.Errorf("at %v a line is %q, and %v wide", width, text, line.width)
			}
			prompts += len(line.parts) - 1
		}
		if prompts != 2 {
			t.Errorf("at %v there are %d prompts", width, prompts)
		}
	}
	parts := r.flow([]Span{first, {Text: " לקפיצה, "}, second, {Text: " למכה"}}, 300, 9, bodyText)[0].parts
	if parts[1].Prompt != first.Prompt || parts[1].x <= parts[2].x {
		t.Errorf("Hebrew should have its first prompt on the right: %+v", parts)
	}
}
