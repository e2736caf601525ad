package pack

import "bytes"

// A function's arguments and results lie above its frame. Counted from the top of that
// frame, they have the same few offsets in every function.

// returnAddressSize is what a call takes of the stack. It is no frame.
const returnAddressSize = 8

var (
	// These follow a constant, and move the stack pointer by it: "i32.sub" or "i32.add", then "local.tee 1, global.set 0".
	growStack, shrinkStack = []byte{0x6b, 0x22, 0x01, 0x24, 0x00}, []byte{0x6a, 0x22, 0x01, 0x24, 0x00}
	// stackPointer is "local.get 1", and stackAddress extends it to 64 bits.
	stackPointer, stackAddress = []byte{0x20, 0x01}, []byte{0x20, 0x01, 0xad}
)

// follows reports whether the instruction that has just been copied comes right after the given ones.
func (p *packer) follows(instructions []byte, op byte) bool {
	before, found := bytes.CutSuffix(p.text, []byte{op})
	return found && bytes.HasSuffix(before, instructions)
}

func (p *packer) packFrameSize() {
	p.frame, p.text = p.takeNumber(signedLimit), append(p.text, frameMark)
	p.frames.add(p.frame)
}

// packAccess takes any store for one to the stack, since its address comes well before it. A wrong guess only compresses worse.
func (p *packer) packAccess(op byte) {
	onStack := op >= opFirstStore || p.follows(stackPointer, op)
	p.copyNumber() // the alignment
	if onStack {
		p.packAboveFrame(frameOffsetMark, unsignedLimit)
	} else {
		p.copyNumber()
	}
}

// packAboveFrame keeps a number as its distance above the frame, if that fits in a byte.
func (p *packer) packAboveFrame(mark byte, lastByteLimit int) {
	if number, _ := p.peekNumber(); p.frame > 0 && p.frame <= number && number-p.frame <= 0xff {
		p.text = append(p.text, mark, byte(p.takeNumber(lastByteLimit)-p.frame))
	} else {
		p.copyNumber()
	}
}
