package neural

import (
	"game2048/core/coach/weights"
	"game2048/core/internal/wire"
)

// The body of a file is a stream of bits:
//
//	the Grain of each column
//	for each part, its number of vectors; then for each key a bit, and if that is set
//	    the vector's Grain and the Rice codes of its levels
//	the biases
//
// A weight is its level times a step. DEFLATE would take wasm a second to unpack
// as many, and cannot give each its own number of bits.

// A Grain says how weights are stored, in half bits. That of a weight is its
// vector's less its column's.
type Grain struct {
	Coarseness int // the logarithm of the step
	Depth      int // of a usual level, plus 3. Below 0 the level is 0 and is not stored
}

// MaxGrain is the most that a vector's or a column's Grain can hold, and 0 the least.
const MaxGrain = 1<<grainBits - 1

const grainBits, countBits, biasBits = 5, 16, 16

// Less is the grain of the weight in a column of a vector with grain g.
func (g Grain) Less(column Grain) Grain {
	return Grain{max(g.Coarseness-column.Coarseness, 0), g.Depth - column.Depth}
}

// Step is in Scales.
func (g Grain) Step() int { return (2 + g.Coarseness&1) << (g.Coarseness >> 1) >> 1 }

func (g Grain) lowBits() int { return max(g.Depth-2, 0) >> 1 }

// Level returns the storable level that is nearest to this one, and its length in bits.
func (g Grain) Level(wanted int) (level, length int) {
	if g.Depth < 0 {
		return 0, 0
	}
	low := g.lowBits()
	most := (wire.Widest - 2 - low) << low / 2
	level = min(max(wanted, -most), most)
	return level, int(zigzag(level)>>low) + 1 + low
}

// A Rounded is a vector as it is stored. Its levels come from Grain.Level.
type Rounded struct {
	Grain
	Levels [Width]int16
}

// Encode returns the file of a network, whose vectors go by key and are nil where there is none.
func Encode(columns *[Width]Grain, vectors *[Parts][PartKeys]*Rounded, biases *[Sums]int16) []byte {
	var out bitWriter
	for _, column := range columns {
		out.writeGrain(column)
	}
	for part := range vectors {
		var count uint64
		for _, v := range &vectors[part] {
			if v != nil {
				count++
			}
		}
		out.Add(count, countBits)
		for _, v := range &vectors[part] {
			out.writeVector(v, columns)
		}
	}
	for _, bias := range biases {
		out.Add(uint64(bias), biasBits)
	}
	return weights.Neural.Seal(out.Packed)
}

func (w *bitWriter) writeGrain(g Grain) {
	w.Add(uint64(g.Coarseness), grainBits)
	w.Add(uint64(g.Depth), grainBits)
}

func (w *bitWriter) writeVector(v *Rounded, columns *[Width]Grain) {
	if v == nil {
		w.Add(0, 1)
		return
	}
	w.Add(1, 1)
	w.writeGrain(v.Grain)
	for i, level := range v.Levels {
		if grain := v.Less(columns[i]); grain.Depth >= 0 {
			w.writeRice(zigzag(int(level)), grain.lowBits())
		}
	}
}

// Decode reads what Encode wrote.
func Decode(file []byte) (*Network, error) {
	body, err := weights.Neural.Open(file)
	if err != nil {
		return nil, err
	}
	in, n := bitReader{Bits: wire.Bits{Packed: body}}, new(Network)
	var columns [Width]Grain
	for i := range columns {
		columns[i] = in.readGrain()
	}
	for i := range n.parts {
		if !in.readPart(&n.parts[i], &columns) {
			return nil, weights.ErrDamaged
		}
	}
	for i := range n.biases {
		n.biases[i] = int16(in.read(biasBits))
	}
	if in.bytesLeft() != 0 {
		return nil, weights.ErrDamaged
	}
	return n, nil
}

func (r *bitReader) readGrain() Grain { return Grain{int(r.read(grainBits)), int(r.read(grainBits))} }

// readPart reports whether the part has as many vectors as it says.
func (r *bitReader) readPart(p *part, columns *[Width]Grain) bool {
	p.vectors = make([]vector, 1+r.read(countBits))
	place := 0
	for key := range p.places {
		if r.read(1) == 0 {
			continue
		}
		if place++; place == len(p.vectors) {
			return false
		}
		p.places[key] = uint16(place)
		v, whole := &p.vectors[place], r.readGrain()
		for i := range columns {
			if grain := whole.Less(columns[i]); grain.Depth >= 0 {
				v.add(uint(i), unzigzag(r.readRice(grain.lowBits()))*grain.Step())
			}
		}
	}
	return place == len(p.vectors)-1
}
