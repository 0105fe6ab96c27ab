package gltfio

import (
	"image"
	"image/draw"
	"math/bits"
	"slices"
)

const (
	// A texture is drawn with sides that are powers of two, up to this.
	largestDrawn = 2048
	// texelBudget is for all of a file's textures as they are drawn. With its mip
	// levels a texel takes 8 bytes, and as many again on the graphics card.
	texelBudget = 6 * largestDrawn * largestDrawn
)

// halvings says how often each image's sides must be halved to be drawn within the budget. The largest go first.
func (f *File) halvings() []int {
	repeats := make([][]image.Point, len(f.images)) // each is a texture of its own
	for _, m := range f.Materials {
		if count := copies(m.wrap); m.image >= 0 && !slices.Contains(repeats[m.image], count) {
			repeats[m.image] = append(repeats[m.image], count)
		}
	}
	times := make([]int, len(f.images))
	texels := func(i int) (sum int) {
		side := func(pixels int) int { return min(1<<bits.Len(uint(max(pixels>>times[i], 1)-1)), largestDrawn) }
		for _, count := range repeats[i] {
			sum += side(f.images[i].size[0]*count.X) * side(f.images[i].size[1]*count.Y)
		}
		return sum
	}
	total := 0
	for i, picture := range f.images {
		if min(picture.size[0], picture.size[1]) >= 2*largestDrawn {
			times[i] = 1 // which loses nothing
		}
		total += texels(i)
	}
	for large := 4 * largestDrawn * largestDrawn; large > 4 && total > texelBudget; large /= 2 {
		for i := range slices.Backward(times) {
			for total > texelBudget && texels(i) >= large {
				total -= texels(i)
				times[i]++
				total += texels(i)
			}
		}
	}
	return times
}

// halved shrinks a picture, which may be nil, by halving its sides so many times. Each new pixel is the mean of those that it replaces.
func halved(picture image.Image, times int) image.Image {
	if picture == nil || times == 0 {
		return picture
	}
	bounds := picture.Bounds()
	across, down := min(1<<times, bounds.Dx()), min(1<<times, bounds.Dy())
	small := image.NewRGBA(image.Rect(0, 0, bounds.Dx()/across, bounds.Dy()/down))
	rows, sums := image.NewRGBA(image.Rect(0, 0, small.Rect.Dx()*across, down)), make([]uint32, small.Stride)
	for y := range small.Rect.Dy() {
		draw.Draw(rows, rows.Rect, picture, bounds.Min.Add(image.Pt(0, y*down)), draw.Src)
		clear(sums)
		for row := range slices.Chunk(rows.Pix, rows.Stride) {
			for sum := range slices.Chunk(sums, 4) {
				for range across {
					sum[0], sum[1], sum[2], sum[3] = sum[0]+uint32(row[0]), sum[1]+uint32(row[1]), sum[2]+uint32(row[2]), sum[3]+uint32(row[3])
					row = row[4:]
				}
			}
		}
		count := uint32(across * down)
		for i, sum := range sums {
			small.Pix[y*small.Stride+i] = uint8((sum + count/2) / count)
		}
	}
	return small
}
