package ui

import (
	"strings"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/shell/ui/art"
	"lanternfall/internal/shell/ui/canvas"
	"lanternfall/internal/shell/ui/typeset"
	"lanternfall/internal/shell/words"
)

// Prompt shows a control: a picture if it has one, else its name on a key cap.
type Prompt struct {
	Name    string
	Picture *art.Picture
}

const promptHeight = 17.0

var promptText = canvas.Style{Size: 10.5, Bold: true, Color: art.Night, Align: canvas.Center}

func (u *UI) promptWidth(p Prompt) float64 {
	if p.Picture != nil {
		return promptHeight + 1
	}
	return max(u.c.Width(p.Name, promptText)+10, promptHeight)
}

// prompt draws from x rightward and returns its width.
func (u *UI) prompt(p Prompt, x, y float64) float64 {
	w := u.promptWidth(p)
	if p.Picture != nil {
		u.c.Picture(p.Picture, x+w/2, y, w, paint.White)
		return w
	}
	key := canvas.Centered(x+w/2, y, w, promptHeight)
	u.c.Fill(key, 4, art.Mist.Mix(art.Slate, 0.4))
	key.H -= 2
	u.c.Fill(key, 4, art.Cream)
	u.c.Text(p.Name, key.MidX(), key.MidY(), promptText)
	return w
}

// hints names the confirm and back controls, ending at right.
func (u *UI) hints(right, y float64, withBack bool) {
	hint := func(p Prompt, label string) {
		if p != (Prompt{}) {
			right -= u.c.Text(label, right, y, smallText.Haloed().In(art.Cream).Aligned(canvas.Right)) + 5 + u.promptWidth(p)
			u.prompt(p, right, y)
			right -= 12
		}
	}
	if withBack {
		hint(u.in.BackPrompt, words.T("Back"))
	}
	hint(u.in.ConfirmPrompt, words.T("Select"))
}

// Span is a run of text, or a control within it.
type Span struct {
	Text   string
	Prompt Prompt
}

// Spans splits a sign's text at each {action} that prompts knows. Other
// braces stay as they were written.
func Spans(text string, prompts func(action string) []Prompt) []Span {
	var spans []Span
	start := 0
	for at := 0; at < len(text); at++ {
		if text[at] != '{' {
			continue
		}
		length := strings.IndexAny(text[at+1:], "{}")
		if length < 0 || text[at+1+length] == '{' {
			continue
		}
		found := prompts(strings.ToLower(strings.TrimSpace(text[at+1 : at+1+length])))
		if len(found) == 0 {
			continue
		}
		spans = append(spans, Span{Text: text[start:at]})
		for _, p := range found {
			spans = append(spans, Span{Prompt: p})
		}
		start = at + length + 2
	}
	return append(spans, Span{Text: text[start:]})
}

// flowed is a line's text, which has gaps for its prompts, or a prompt with its place in the line.
type flowed struct {
	Span
	x float64
}

type flowedLine struct {
	parts []flowed // the text first
	width float64
	style canvas.Style
}

// flow breaks spans into at most limit lines.
func (u *UI) flow(spans []Span, width float64, limit int, style canvas.Style) (lines []flowedLine) {
	const padding = 1 // on each side of a prompt
	var text strings.Builder
	var prompts []Prompt
	for _, span := range spans {
		if span.Prompt == (Prompt{}) {
			text.WriteString(strings.Join(strings.FieldsFunc(span.Text, typeset.IsGap), ""))
			continue
		}
		text.WriteString(typeset.Gap((u.promptWidth(span.Prompt) + 2*padding) / style.Size))
		prompts = append(prompts, span.Prompt)
	}
	for paragraph := range strings.SplitSeq(text.String(), "\n") {
		if len(lines) == limit {
			break
		}
		rows := u.c.Wrap(paragraph, width, limit-len(lines), style)
		if len(rows) == 0 {
			rows = []string{""}
		}
		for _, row := range rows {
			line := flowedLine{[]flowed{{Span: Span{Text: row}}}, u.c.Width(row, style), style}
			for _, left := range u.c.Gaps(row, style) {
				line.parts, prompts = append(line.parts, flowed{Span{Prompt: prompts[0]}, left + padding}), prompts[1:]
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// evenFlow is flow for centred text, where two lines of a length read better than a long one and a stray word.
func (u *UI) evenFlow(spans []Span, width float64, limit int, style canvas.Style) []flowedLine {
	lines := u.flow(spans, width, limit, style)
	if len(lines) == 2 {
		if even := u.flow(spans, min(lines[0].width, (lines[0].width+lines[1].width)/2+30), limit, style); len(even) == 2 {
			return even
		}
	}
	return lines
}
