package gltfio

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"sort"

	"github.com/qmuntal/gltf"
)

// accessor reads elements in place, one at a time. Nothing is allocated for
// its count, which a file can set to anything.
type accessor struct {
	count      int
	components int
	normalized bool
	dense      array // no data means all zero

	sparseCount                 int
	sparseIndices, sparseValues array
}

// array is a run of elements whose bounds have been checked.
type array struct {
	data   []byte
	stride int
	kind   gltf.ComponentType
}

func openAccessor(doc *gltf.Document, index int, allowed ...gltf.AccessorType) (*accessor, error) {
	source, err := entry(doc.Accessors, index, "accessor")
	if err != nil {
		return nil, err
	}
	if !slices.Contains(allowed, source.Type) {
		return nil, damaged("accessor %d holds %v where %v is needed", index, source.Type, allowed[0])
	}
	if source.Count < 0 || source.Count > math.MaxInt32 {
		return nil, damaged("accessor %d has a count of %d", index, source.Count)
	}
	a := &accessor{count: source.Count, components: source.Type.Components(), normalized: source.Normalized}
	if source.BufferView != nil {
		a.dense, err = openArray(doc, *source.BufferView, source.ByteOffset, a.count, a.components, source.ComponentType)
	}
	if sparse := source.Sparse; sparse != nil && err == nil {
		a.sparseCount = sparse.Count
		a.sparseIndices, err = openArray(doc, sparse.Indices.BufferView, sparse.Indices.ByteOffset, sparse.Count, 1, sparse.Indices.ComponentType)
		if err == nil {
			a.sparseValues, err = openArray(doc, sparse.Values.BufferView, sparse.Values.ByteOffset, sparse.Count, a.components, source.ComponentType)
		}
	}
	return a, err
}

func openArray(doc *gltf.Document, view, offset, count, components int, kind gltf.ComponentType) (array, error) {
	data, err := viewBytes(doc, view)
	if err != nil || count == 0 {
		return array{}, err
	}
	size := components * kind.ByteSize()
	stride := doc.BufferViews[view].ByteStride
	if stride == 0 {
		stride = size
	}
	// Dividing, not multiplying, so that no count can overflow its way in.
	if count < 0 || stride < size || offset < 0 || offset > len(data)-size || count-1 > (len(data)-size-offset)/stride {
		return array{}, damaged("an accessor's %d elements do not fit in buffer view %d", count, view)
	}
	return array{data[offset:], stride, kind}, nil
}

func viewBytes(doc *gltf.Document, index int) ([]byte, error) {
	view, err := entry(doc.BufferViews, index, "buffer view")
	if err != nil {
		return nil, err
	}
	buffer, err := entry(doc.Buffers, view.Buffer, "buffer")
	if err != nil {
		return nil, err
	}
	if view.ByteOffset < 0 || view.ByteLength < 0 || view.ByteOffset > len(buffer.Data)-view.ByteLength {
		return nil, damaged("buffer view %d runs past the end of its buffer", index)
	}
	return buffer.Data[view.ByteOffset:][:view.ByteLength], nil
}

// at returns one component of an element, or zero for a component it lacks.
func (a *accessor) at(element, component int) float64 {
	from, element := a.find(element)
	if component >= a.components || from.data == nil {
		return 0
	}
	var value [1]float64
	from.read(element, component, a.normalized, value[:])
	return value[0]
}

func (a *accessor) vec3(element int) vec {
	values := a.vec4(element)
	return vec{X: values[0], Y: values[1], Z: values[2]}
}

func (a *accessor) vec4(element int) (values [4]float64) {
	if from, element := a.find(element); from.data != nil {
		from.read(element, 0, a.normalized, values[:min(a.components, len(values))])
	}
	return values
}

// find says where an element is stored.
func (a *accessor) find(element int) (*array, int) {
	if a.sparseCount == 0 {
		return &a.dense, element
	}
	i, found := sort.Find(a.sparseCount, func(i int) int {
		var index [1]float64
		a.sparseIndices.read(i, 0, false, index[:])
		return cmp.Compare(float64(element), index[0])
	})
	if found {
		return &a.sparseValues, i
	}
	return &a.dense, element
}

// read fills values with an element's components, from the first.
func (a *array) read(element, first int, normalized bool, values []float64) {
	data := a.data[element*a.stride:]
	for i := range values {
		var value, full float64
		switch component := first + i; a.kind {
		case gltf.ComponentByte:
			value, full = float64(int8(data[component])), math.MaxInt8
		case gltf.ComponentUbyte:
			value, full = float64(data[component]), math.MaxUint8
		case gltf.ComponentShort:
			value, full = float64(int16(binary.LittleEndian.Uint16(data[2*component:]))), math.MaxInt16
		case gltf.ComponentUshort:
			value, full = float64(binary.LittleEndian.Uint16(data[2*component:])), math.MaxUint16
		case gltf.ComponentUint:
			value, full = float64(binary.LittleEndian.Uint32(data[4*component:])), math.MaxUint32
		default:
			values[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*component:])))
			continue
		}
		if values[i] = value; normalized {
			values[i] = value / full
		}
		if normalized && value < -full {
			values[i] = -1
		}
	}
}

// finite reports whether every value is a number that fits a float32.
func finite(values ...float64) bool {
	for _, value := range values {
		if !(math.Abs(value) <= math.MaxFloat32) {
			return false
		}
	}
	return true
}

// clampUnit limits a value to 0..1, and takes NaN as 0.
func clampUnit(value float64) float64 {
	if value > 0 {
		return min(value, 1)
	}
	return 0
}
