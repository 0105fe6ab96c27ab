package sim

import (
	"math"
	"reflect"
)

// Hash returns a digest of the whole state, the same on every processor.
//
// It walks the state by reflection, so a new field cannot be left out. It does
// not follow pointers: they lead only to scratch and to data that never changes.
func (s *Sim) Hash() uint64 {
	var d digest
	d.add(reflect.ValueOf(s).Elem())
	d.add(reflect.ValueOf(s.world).Elem())
	d.add(reflect.ValueOf(s.crowd).Elem())
	return uint64(d)
}

type digest uint64

func (d *digest) mix(word uint64) {
	x := (uint64(*d) ^ word + 1) * 0x9e3779b97f4a7c15
	*d = digest(x ^ x>>29)
}

func (d *digest) add(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.add(v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.String:
		d.mix(uint64(v.Len()))
		for i := range v.Len() {
			d.add(v.Index(i))
		}
	case kind == reflect.Bool:
		if d.mix(0); v.Bool() {
			d.mix(1)
		}
	case v.CanInt():
		d.mix(uint64(v.Int()))
	case v.CanUint():
		d.mix(v.Uint())
	case v.CanFloat():
		d.mix(math.Float64bits(v.Float() + 0)) // adding 0 turns −0 into 0
	case kind != reflect.Pointer && kind != reflect.Func:
		panic("sim: state must not hold a " + kind.String())
	}
}
