package fonts

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
)

// The measures of the pixel font, in its own pixels.
const (
	CellEm       = 12
	CellHeight   = 16
	CellBaseline = 12
)

// cellCount covers Unicode's first plane, beyond which the pixel font has nothing.
const cellCount = 1 << 16

// A Cell is one character of the pixel font.
type Cell struct {
	Width int                // 0 if the font lacks the character
	Rows  [CellHeight]uint16 // from the top, with the leftmost pixel in the lowest bit
}

// Pixels is the pixel font, with the Han characters of one country.
type Pixels func(r rune) Cell

// The names of the pixel fonts, and of their files in the web build.
const (
	Japanese = "pixels-ja.bin"
	Chinese  = "pixels-zh.bin"
)

const packedCell = 1 + 2*CellHeight

// Pack returns the font as a file for [Unpack], so that a browser need not start with it.
func (p Pixels) Pack() []byte {
	var file bytes.Buffer
	packer := zlib.NewWriter(&file)
	for r := range rune(cellCount) {
		cell := p(r)
		packed := []byte{byte(cell.Width)}
		for _, row := range cell.Rows {
			packed = binary.LittleEndian.AppendUint16(packed, row)
		}
		_, _ = packer.Write(packed) // a buffer cannot fail
	}
	packer.Close()
	return file.Bytes()
}

// Unpack reads what [Pixels.Pack] wrote.
func Unpack(file []byte) (Pixels, error) {
	cells := make([]byte, cellCount*packedCell)
	reader, err := zlib.NewReader(bytes.NewReader(file))
	if err == nil {
		_, err = io.ReadFull(reader, cells)
	}
	if err != nil {
		return nil, fmt.Errorf("the pixel font is damaged: %w", err)
	}
	return func(r rune) (cell Cell) {
		if r >= cellCount {
			return cell
		}
		packed := cells[r*packedCell:]
		cell.Width = int(packed[0])
		for y := range cell.Rows {
			cell.Rows[y] = binary.LittleEndian.Uint16(packed[1+2*y:])
		}
		return cell
	}, nil
}
