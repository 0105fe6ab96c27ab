package gltfio

import (
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestTheLargestTexturesAreHalvedUntilAllFitTheBudget(t *testing.T) {
	for _, c := range []struct {
		name  string
		sides []int
		want  map[int]int // how many there are of each side
	}{
		{"a few", []int{4096, 2048, 300, 64}, map[int]int{2048: 2, 300: 1, 64: 1}},
		{"the limit", slices.Repeat([]int{4096}, 16), map[int]int{2048: 2, 1024: 14}},
		{"small among large", append(slices.Repeat([]int{2048}, 6), 256), map[int]int{2048: 5, 1024: 1, 256: 1}},
		{"stretched when drawn", slices.Repeat([]int{1030}, 250), map[int]int{128: 165, 257: 85}},
	} {
		var f File
		for i, side := range c.sides {
			f.images, f.Materials = append(f.images, encodedImage{size: [2]int{side, side}}), append(f.Materials, Material{image: i})
		}
		got := map[int]int{}
		for i, times := range f.halvings() {
			got[c.sides[i]>>times]++
		}
		for side, count := range c.want {
			if got[side] != count {
				t.Errorf("%s: got %v, want %v", c.name, got, c.want)
				break
			}
		}
	}
}

func TestAHalvedPictureIsTheMeanOfAllItsPixels(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(3, 5, 12, 7))
	picture.Set(3, 5, color.NRGBA{R: 160, A: 255})
	picture.Set(4, 6, color.NRGBA{G: 255}) // clear, so it has no colour to give
	picture.Set(10, 6, color.NRGBA{B: 80, A: 255})
	small := halved(picture, 2)
	if small.Bounds().Size() != image.Pt(2, 1) || small.At(0, 0) != (color.RGBA{R: 20, A: 32}) || small.At(1, 0) != (color.RGBA{B: 10, A: 32}) {
		t.Errorf("got %v", small)
	}
}
