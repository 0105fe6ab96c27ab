package sketch

import "lanternfall/combat"

// Tones is a pair of colours: the bright heart of an effect, and what it cools to.
type Tones struct{ Bright, Deep Color }

// The colours that mean something, wherever they appear.
var (
	White   = Hex(0xffffff)
	Lantern = Tones{Hex(0xffe39a), Hex(0xff8f2e)} // safety and reward
	Danger  = Tones{Hex(0xff8a7a), Hex(0xff2a4d)} // tells and wounds
	Gloom   = Tones{Hex(0xc58cff), Hex(0x3a2160)} // the creatures
)

var elementTones = map[combat.Element]Tones{
	combat.Fire:  {Hex(0xffc23d), Hex(0xff4517)},
	combat.Frost: {Hex(0xdcfaff), Hex(0x4db8ff)},
	combat.Shock: {Hex(0xfffbb0), Hex(0xf2e02e)},
}

// TonesOf gives an element's colours, or plain for one that has none.
func TonesOf(element combat.Element, plain Tones) Tones {
	if tones, found := elementTones[element]; found {
		return tones
	}
	return plain
}
