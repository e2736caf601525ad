package eval

// Channels is the width of a network's hidden layer at each corner.
const Channels = 32

// OutputShift is how many binary places of an [Output] lie below a unit of score.
const OutputShift = 10

// Network is what the trainer learns and a weights file holds.
//
// At each corner, the embeddings of what is seen from there are added up, and
// negative channels become zero. The four corners are then added, and weighed by
// the output for that number of empty cells. A corner's sums wrap outside the
// range of an int8, so the trainer keeps them within it.
type Network struct {
	*Features
	Embedding [][Channels]int8
	Outputs   [65]Output
	Spreads   Spreads
}

// Output is the last layer of a network.
type Output struct {
	Weights [Channels]int16
	Bias    int32
}

// NewNetwork returns one that scores every unfinished game 0.
func NewNetwork(area uint64) *Network {
	f := FeaturesOf(area)
	return &Network{Features: f, Embedding: make([][Channels]int8, f.Embeddings())}
}

// packed holds a signed byte for each channel, as the sum of value << 8*channel.
// A negative one borrows from the next, and the borrows cancel in a sum whose
// bytes are all from 0 to 255. So one addition serves eight channels, which
// matters where there are no vector instructions.
type packed [Channels / 8]uint64

func (p *packed) add(embedding *[Channels]int8) {
	for word := range p {
		v := (*[8]int8)(embedding[8*word:])
		p[word] += uint64(v[0]) + uint64(v[1])<<8 + uint64(v[2])<<16 + uint64(v[3])<<24 +
			uint64(v[4])<<32 + uint64(v[5])<<40 + uint64(v[6])<<48 + uint64(v[7])<<56
	}
}

// zeroPoints is added to each sum, so that a channel's top bit is set unless it
// is negative.
const zeroPoints = 0x8080808080808080

type compiledNetwork struct {
	// The tail is padding, so that any 16 bits are an index and need no bounds check.
	rows       [atMoves + 1<<16]packed
	outputs    [65]Output
	movesByRow [8][256]uint64
	paired     [65]pairedWeights
}

// pairedWeights holds the weight of each channel with that of the one four above
// it, so that one multiplication weighs both.
type pairedWeights [Channels / 8][4]uint64

// Compile lays the network out for searching.
func (n *Network) Compile() *Weights {
	c := new(compiledNetwork)
	c.outputs, c.movesByRow = n.Outputs, n.movesByRow
	for entry, parameter := range n.entries.parameter {
		if parameter < 0 {
			continue
		}
		row := &c.rows[entry]
		if entry >= atMoveCount {
			*row = packed{zeroPoints, zeroPoints, zeroPoints, zeroPoints}
		}
		row.add(&n.Embedding[parameter])
		// A search pays nothing for details, which share a row with their outline.
		if detail := n.details.parameter[entry]; detail >= 0 && n.Embedding[n.entries.count+int(detail)] != [Channels]int8{} {
			row.add(&n.Embedding[n.entries.count+int(detail)])
		}
	}
	for empties := range c.paired {
		for word := range c.paired[empties] {
			weights := n.Outputs[empties].Weights[8*word:]
			for i := range 4 {
				c.paired[empties][word][i] = uint64(weights[i])<<32 + uint64(weights[i+4])
			}
		}
	}
	return &Weights{Board: n.Board, Spreads: n.Spreads, patterns: n.patterns, network: c}
}

func (c *compiledNetwork) score(x *lanes, moves uint64, empties int) int {
	stage, count := &c.rows[atEmpties+int(uint8(empties))], &c.rows[atMoveCount+int(uint8(moveCountIndex(moves, empties)))]
	byMoves := movesIndices(&c.movesByRow, moves)
	// Two corners' activations fit in bytes. The two pairs take turns in these.
	var a0, a1, a2, a3, b0, b1, b2, b3 uint64
	for shift := uint(0); shift < 64; shift += 16 {
		r := &c.rows[atMoves+int(uint16(byMoves>>shift))]
		s0, s1, s2, s3 := r.addTo(stage[0]+count[0], stage[1]+count[1], stage[2]+count[2], stage[3]+count[3])
		s0, s1, s2, s3 = c.rows[atPair0+int(uint16(x[0]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atPair0+int(uint16(x[1]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atPair1+int(uint16(x[2]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atPair1+int(uint16(x[3]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atPair2+int(uint16(x[4]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atPair2+int(uint16(x[5]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atPair3+int(uint16(x[6]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atPair3+int(uint16(x[7]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atSingle0+int(uint16(x[8]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atSingle1+int(uint16(x[9]>>shift))].addTo(s0, s1, s2, s3)
		s0, s1, s2, s3 = c.rows[atSingle2+int(uint16(x[10]>>shift))].addTo(s0, s1, s2, s3)
		a0, a1, a2, a3, b0, b1, b2, b3 = b0, b1, b2, b3, a0+rectify(s0), a1+rectify(s1), a2+rectify(s2), a3+rectify(s3)
	}
	// The wanted products gather in the upper half. The first term absorbs a borrow by the lower.
	weights := &c.paired[empties]
	sum := 1<<31 + weigh(a0, b0, &weights[0]) + weigh(a1, b1, &weights[1]) + weigh(a2, b2, &weights[2]) + weigh(a3, b3, &weights[3])
	return int((int32(sum>>32) + c.outputs[empties].Bias) >> OutputShift)
}

func weigh(a, b uint64, weights *[4]uint64) uint64 {
	const evenBytes, halves = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff
	even, odd := a&evenBytes+b&evenBytes, a>>8&evenBytes+b>>8&evenBytes
	return even&halves*weights[0] + odd&halves*weights[1] + even>>16&halves*weights[2] + odd>>16&halves*weights[3]
}

func (p *packed) addTo(s0, s1, s2, s3 uint64) (_, _, _, _ uint64) {
	return s0 + p[0], s1 + p[1], s2 + p[2], s3 + p[3]
}

// rectify takes the zero point off each byte, and leaves 0 where that is negative.
func rectify(sums uint64) uint64 {
	positive := sums & zeroPoints
	return sums & (positive - positive>>7)
}
