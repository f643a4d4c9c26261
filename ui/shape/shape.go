// Package shape is the language in which the game tells the renderer what to
// draw. A frame is a list of shapes, back to front, in device pixels.
package shape

import "unsafe"

// A Kind says how a shape is drawn, and so which of its fields count.
type Kind uint32

// The kinds of shape.
const (
	Box    Kind = iota // has corners of Radius, and an edge that fades over Edge pixels
	Ring               // is the outline of a Box, Edge pixels thick on the inside
	Spark              // is a star with four points
	Rays               // is a sunburst that fades outward
	Digit              // is Rune in the tiles' numerals, stroked Edge pixels wide
	Letter             // is Rune in the labels' font, stroked Edge pixels wide
)

// A Digit or a Letter stands in the middle of a square, whose side is Height.
// These are its measures as shares of that side.
const (
	DigitHeight = 11.0 / 16 // of a Digit's centre line
	LetterEm    = 12.0 / 16 // the advance of a wide Letter
)

// A Shape holds numbers only, so that a frame can be copied as bytes.
type Shape struct {
	Kind          Kind
	Rune          rune
	X, Y          float32 // the centre
	Width, Height float32
	Radius, Edge  float32
	Angle         float32 // clockwise, in radians
	Top, Bottom   uint32  // 0xRRGGBB, blended from one side to the other
	Alpha         float32
}

// Bytes returns the memory of a frame, without copying it. The game and the
// renderer are built and cached together, so they agree on its layout.
func Bytes(frame []Shape) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(frame))), len(frame)*int(unsafe.Sizeof(Shape{})))
}
