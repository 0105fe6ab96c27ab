package plan

import (
	"encoding/binary"

	"lanternfall/internal/content/parts"
)

// A codec writes a plan's numbers, or reads them, so that one function is the format for both.
type codec struct {
	data    []byte
	reading bool
	err     error
}

func (p Plan) bytes() []byte {
	own := Plan{Settings: p.Settings}
	for _, part := range p.Parts {
		own.Parts = append(own.Parts, new(*part))
	}
	c := &codec{}
	c.plan(&own)
	return c.data
}

func parse(data []byte) (p Plan, err error) {
	c := &codec{data: data, reading: true}
	if c.plan(&p); c.err == nil && len(c.data) > 0 {
		c.err = ErrNewer
	}
	if c.err == nil {
		c.err = p.Validate()
	}
	if c.err != nil {
		return Plan{}, c.err
	}
	return p, nil
}

// plan is version 1 of the format. Like numbers lie together, which deflates well, and the usual ones are zero.
func (c *codec) plan(p *Plan) {
	c.text(&p.Title, LongestTitle)
	for _, setting := range p.Lists() {
		c.number(setting.Value)
	}
	c.number(&p.Par)
	list(c, &p.Parts, MostParts, errTooManyParts)
	for i := range p.Parts {
		id := 0
		if !c.reading {
			id = p.Parts[i].Kind.ID
		}
		if c.number(&id); c.reading {
			p.Parts[i] = &Part{Variant: parts.Variant{Kind: parts.ByID(id)}}
		}
		if p.Parts[i].Kind == nil {
			c.fail(ErrNewer)
			return
		}
	}
	// Neighbours in the list are mostly neighbours in the level, and on the same ground.
	for _, column := range []func(*Part) *int{
		func(p *Part) *int { return &p.At.X }, func(p *Part) *int { return &p.At.Y }, func(p *Part) *int { return &p.At.Z }, func(p *Part) *int { return &p.On },
	} {
		last := 0
		for _, part := range p.Parts {
			change := *column(part) - last
			c.number(&change)
			last += change
			*column(part) = last
		}
	}
	for _, column := range []func(*Part){c.turn, c.variant, c.motion, c.wires, c.words} {
		for _, part := range p.Parts {
			column(part)
		}
	}
}

func (c *codec) turn(p *Part) { c.number(&p.Turn) }

func (c *codec) variant(p *Part) {
	if p.Kind.Is(parts.Varies) {
		c.number(&p.Seed)
	}
	for axis, span := range p.Kind.Sizes {
		if span != (parts.Span{}) {
			c.number(&p.Steps[axis])
		}
	}
	// They are counted, so that a kind can gain a field.
	count := len(p.Values)
	for count > 0 && p.Values[count-1] == 0 {
		count--
	}
	if c.number(&count); count < 0 || count > len(p.Kind.Fields) {
		c.fail(ErrNewer)
		return
	}
	for i := range count {
		c.number(&p.Values[i])
	}
}

func (c *codec) motion(p *Part) {
	if p.Kind.Is(parts.Still) {
		return
	}
	c.number(&p.Spin)
	c.number(&p.Pace)
	list(c, &p.Path, MostStops, ErrDamaged)
	for i, stop := range p.Path {
		c.number(&stop.X)
		c.number(&stop.Y)
		if c.number(&stop.Z); c.reading {
			p.Path[i] = stop
		}
	}
}

func (c *codec) wires(p *Part) {
	const not, moves, flags = 1, 2, 4
	list(c, &p.Wires, MostWires, ErrDamaged)
	for i, wire := range p.Wires {
		packed := wire.From * flags
		if wire.Not {
			packed += not
		}
		if wire.Moves {
			packed += moves
		}
		if c.number(&packed); c.reading {
			p.Wires[i] = Wire{From: packed / flags, Not: packed&not != 0, Moves: packed&moves != 0}
		}
	}
}

func (c *codec) words(p *Part) {
	if p.Kind.Is(parts.Worded) {
		c.text(&p.Text, LongestText)
	}
	if p.Kind.Is(parts.Named) {
		c.text(&p.Name, LongestName)
	}
}

func (c *codec) fail(err error) {
	if c.err == nil {
		c.err, c.data = err, nil
	}
}

func (c *codec) number(n *int) {
	const largest = 1 << 19 // so that no sum of them overflows, even in 32 bits
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, length := binary.Varint(c.data)
	if *n = 0; length <= 0 || value > largest || value < -largest {
		c.fail(ErrDamaged)
		return
	}
	*n, c.data = int(value), c.data[length:]
}

// list writes or reads a length. It makes room for no more than the most.
func list[T any](c *codec, items *[]T, most int, tooMany error) {
	count := len(*items)
	switch c.number(&count); {
	case !c.reading || count == 0:
	case count < 0 || count > most:
		c.fail(tooMany)
	default:
		*items = make([]T, count)
	}
}

func (c *codec) text(text *string, longest int) {
	letters := []byte(*text)
	switch list(c, &letters, 4*longest, ErrDamaged); {
	case !c.reading:
		c.data = append(c.data, letters...)
	case len(letters) > len(c.data):
		c.fail(ErrDamaged)
	default:
		*text, c.data = string(c.data[:len(letters)]), c.data[len(letters):]
	}
}
