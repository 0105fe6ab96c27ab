package wasm

import "testing"

func TestTighteningChangesOnlyWhatIsSureToComeOutTheSame(t *testing.T) {
	const (
		get, other              = "\x20\x02", "\x20\x03"
		add, and, wrap, extend  = "\x7c", "\x83", "\xa7", "\xad"
		less, isZero, isZero32  = "\x53", "\x50", "\x45"
		plus8, minus8, plus4096 = "\x42\x08" + add, "\x42\x78" + add, "\x42\x80\x20" + add
		loadFloat, storeFloat   = "\x2a\x02", "\x38\x02" // an offset follows
		addFloats, addVectors   = "\x92", "\xfd\xae\x01"
		set, setOther           = "\x21\x02", "\x21\x03"
		sum, negateVector       = get + plus8 + setOther, "\xfd\xa1\x01"
		lowByte                 = "\x42\xff\x01" + and
	)
	for name, c := range map[string]struct{ code, want string }{
		"a load's offset":        {get + plus8 + wrap + loadFloat + "\x7c", get + wrap + loadFloat + "\x84\x01"},
		"a vector's":             {get + plus8 + wrap + vectorLoad + "\x00\x00", get + wrap + vectorLoad + "\x00\x08"},
		"a store's":              {get + plus8 + wrap + other + other + addFloats + storeFloat + "\x00", get + wrap + other + other + addFloats + storeFloat + "\x08"},
		"on the stack":           {get + extend + plus8 + wrap + loadFloat + "\x00", get + loadFloat + "\x08"},
		"a pointer in memory":    {get + "\x29\x03\x10" + wrap, get + "\x28\x00\x10"},
		"a truth":                {get + other + less + extend + lowByte + "\x01" + isZero, get + other + less + isZero32},
		"a negative step":        {code: get + minus8 + wrap + loadFloat + "\x00"},
		"perhaps an address":     {code: get + plus4096 + wrap + loadFloat + "\x00"},
		"a value, not a place":   {code: other + get + plus8 + wrap + "\x36\x02\x00"},
		"a value of some depth":  {get + plus8 + wrap + other + other + addVectors + vectorStore + "\x00\x00", get + wrap + other + other + addVectors + vectorStore + "\x00\x08"},
		"a value not known":      {code: get + plus8 + wrap + other + negateVector + vectorStore + "\x00\x00"},
		"a sum kept in a local":  {sum + other + wrap + loadFloat + "\x00", sum + get + wrap + loadFloat + "\x08"},
		"whose base has moved":   {code: sum + get + plus8 + set + other + wrap + loadFloat + "\x00"},
		"which has been changed": {code: sum + get + setOther + other + wrap + loadFloat + "\x00"},
		"which may be skipped":   {code: "\x04\x40" + sum + "\x0b" + other + wrap + loadFloat + "\x00"},
		"a step":                 {code: get + plus8 + set + get + wrap + loadFloat + "\x00"},
		"a number, not a truth":  {code: other + get + extend + lowByte},
		"a byte in memory":       {code: get + "\x31\x00\x10" + wrap},
	} {
		if c.want == "" {
			c.want = c.code
		}
		if got := tighten([]byte(c.code)); string(got) != c.want {
			t.Errorf("%s: %x became %x, want %x", name, c.code, got, c.want)
		}
	}
}
