package room

import "encoding/binary"

// codec appends each field that it is shown to data or, when reading, fills
// the field from the front of data.
type codec struct {
	data    []byte
	reading bool
	damaged bool
}

// number handles a field that is never negative.
func number[T ~int | ~int64](c *codec, field *T) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*field))
		return
	}
	value, length := binary.Uvarint(c.data)
	if length <= 0 || T(value) < 0 {
		c.damaged = true
		return
	}
	*field, c.data = T(value), c.data[length:]
}

func text[T ~string](c *codec, field *T) {
	length := len(*field)
	number(c, &length)
	if c.reading {
		*field = T(c.take(length))
	} else {
		c.data = append(c.data, *field...)
	}
}

func (c *codec) flag(field *bool) {
	value := 0
	if *field {
		value = 1
	}
	number(c, &value)
	if c.reading {
		*field = value == 1
	}
}

func (c *codec) digest(field *digest) {
	if c.reading {
		copy(field[:], c.take(len(field)))
	} else {
		c.data = append(c.data, field[:]...)
	}
}

func (c *codec) take(length int) []byte {
	if length > len(c.data) {
		c.damaged = true
		return nil
	}
	taken := c.data[:length]
	c.data = c.data[length:]
	return taken
}
