package parts

import (
	"fmt"
	"slices"

	"lanternfall/internal/content/kit"
)

// A Field is a property with a fixed list of choices.
type Field struct {
	Label   string
	Choices []Choice
	Usual   int // an index into Choices
}

// A Choice is one value of a field.
type Choice struct {
	Label  string
	Word   string
	Number float64
}

func (f *Field) allows(value int) bool { return value >= -f.Usual && value < len(f.Choices)-f.Usual }

// Choice returns what a variant has chosen in one of its kind's fields.
func (v Variant) Choice(f *Field) Choice {
	return f.Choices[f.Usual+v.Values[slices.Index(v.Kind.Fields, f)]]
}

// Next returns the variant with a field moved along its choices, and round at their ends.
func (v Variant) Next(f *Field, by int) Variant {
	i, count := slices.Index(v.Kind.Fields, f), len(f.Choices)
	v.Values[i] = (f.Usual+v.Values[i]+by%count+count)%count - f.Usual
	return v
}

func (v Variant) number(f *Field) float64 { return v.Choice(f).Number }
func (v Variant) word(f *Field) string    { return v.Choice(f).Word }
func (v Variant) on(f *Field) bool        { return v.number(f) != 0 }
func (v Variant) style() kit.Style        { return styles[v.word(material)] }

// numbers makes a field of them. Zero, if it is among them, has a label of its own.
func numbers(label, format, zero string, usual float64, values ...float64) *Field {
	f := &Field{Label: label, Usual: slices.Index(values, usual)}
	for _, value := range values {
		choice := Choice{Label: fmt.Sprintf(format, value), Number: value}
		if value == 0 {
			choice.Label = zero
		}
		f.Choices = append(f.Choices, choice)
	}
	return f
}

func yesOrNo(label string, usual int) *Field {
	return &Field{label, []Choice{{Label: "No"}, {Label: "Yes", Number: 1}}, usual}
}

var styles = map[string]kit.Style{"stone": kit.Stone, "wood": kit.Wood, "metal": kit.Metal, "ice": kit.Ice, "grass": kit.Turf}

// A material's word is the surface that it has.
var material = &Field{Label: "Material", Choices: []Choice{
	{Label: "Stone", Word: "stone"}, {Label: "Wood", Word: "wood"}, {Label: "Metal", Word: "metal"}, {Label: "Ice", Word: "ice"}, {Label: "Turf", Word: "grass"},
}}

var element = &Field{Label: "Element", Choices: []Choice{
	{Label: "None", Word: "physical"}, {Label: "Fire", Word: "fire"}, {Label: "Frost", Word: "frost"}, {Label: "Shock", Word: "shock"},
}}
