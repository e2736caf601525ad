package pack

import (
	"bytes"
	"encoding/binary"
	"math/big"
)

// The runtime prints a float with strconv's table of these powers of ten. It is 11 kB that no compressor can shorten.
const lowestPower, highestPower = -348, 347

// takePowers blanks that table, and tells the loader where it was, or zero if the module has none.
func (d *dataPacker) takePowers() {
	table := powersOfTen()
	at := bytes.Index(d.rest, table)
	if at > 0 {
		clear(d.rest[at:][:len(table)])
	}
	d.layout.add(max(at, 0))
}

// powersOfTen returns the first 128 bits of each power, as two words, the higher first.
func powersOfTen() (table []byte) {
	const precision = 2048 // bits after the point, enough for the lowest power
	ten := big.NewInt(10)
	scaled := new(big.Int).Lsh(big.NewInt(1), precision)
	divisor := new(big.Int).Exp(ten, big.NewInt(-lowestPower), nil)
	for range highestPower - lowestPower + 1 {
		power := new(big.Int).Quo(scaled, divisor)
		first := power.Rsh(power, uint(power.BitLen()-128)).Bytes()
		table = binary.LittleEndian.AppendUint64(table, binary.BigEndian.Uint64(first))
		table = binary.LittleEndian.AppendUint64(table, binary.BigEndian.Uint64(first[8:]))
		scaled.Mul(scaled, ten)
	}
	return table
}
