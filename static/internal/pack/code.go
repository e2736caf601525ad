package pack

import "bytes"

// The instructions that have operands, or that open or close a block.
const (
	opBlock, opLoop, opIf, opEnd     = 0x02, 0x03, 0x04, 0x0b
	opBranch, opBranchIf, opTable    = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect           = 0x10, 0x11
	opFirstVariable, opLastVariable  = 0x20, 0x24
	opFirstAccess, opLastAccess      = 0x28, 0x3e
	opFirstStore                     = 0x36
	opMemorySize, opMemoryGrow       = 0x3f, 0x40
	opInt32, opInt64                 = 0x41, 0x42
	opFloat32, opFloat64, opExtended = 0x43, 0x44, 0xfc
	// These two follow opExtended.
	opMemoryCopy, opMemoryFill = 10, 11
)

// The largest last byte of a LEB128 number that is not negative is one below these.
const signedLimit, unsignedLimit = 0x40, 0x80

// A place to resume at is a function's number, from firstFunction, above the 16 bits of a block's.
const firstFunction, blockBits = 0x1000, 16

// setNextBlock is "local.set 0", which follows the number of the block that a jump goes to.
var setNextBlock = []byte{0x21, 0x00}

func (p *packer) packFunction(function int) {
	p.table, p.frame = blockTable{}, 0
	size := p.takeNumber(unsignedLimit)
	end := len(p.unread) - size
	for range p.copyNumber() { // the groups of local variables
		p.copyNumber()
		p.copyByte()
	}
	for len(p.unread) > end && !p.failed {
		p.packInstruction(function)
	}
	p.failed = p.failed || len(p.unread) != end
}

func (p *packer) packInstruction(function int) {
	switch op := p.copyByte(); {
	case op == opBlock || op == opLoop || op == opIf:
		p.copyByte()
		p.depth, p.text = p.depth+1, append(p.text, openMark)
	case op == opEnd:
		p.depth, p.text = max(p.depth-1, 0), append(p.text, closeMark)
	case op == opBranch || op == opBranchIf:
		p.packBranch()
	case op == opTable:
		p.packTable()
	case op == opInt32 || op == opInt64:
		p.packConstant(op, function)
	case op == opCall || op == opMemorySize || op == opMemoryGrow || opFirstVariable <= op && op <= opLastVariable:
		p.copyNumber()
	case op == opCallIndirect:
		p.copyNumber()
		p.copyNumber()
	case opFirstAccess <= op && op <= opLastAccess:
		p.packAccess(op)
	case op == opFloat32:
		p.copyBytes(4)
	case op == opFloat64:
		p.copyBytes(8)
	case op == opExtended:
		p.copyBytes(map[int]int{opMemoryCopy: 2, opMemoryFill: 1}[p.copyNumber()])
	}
}

// packBranch takes out only the branches to a function's outermost blocks, which most are.
func (p *packer) packBranch() {
	const outermost = 2
	if blocks, _ := p.peekNumber(); blocks <= p.depth && blocks >= p.depth-outermost {
		p.text = append(p.text, branchMark, byte(p.depth-p.takeNumber(unsignedLimit)))
	} else {
		p.copyNumber()
	}
}

func (p *packer) packConstant(op byte, function int) {
	number, size := p.peekNumber()
	switch negative := size > 0 && p.unread[size-1] >= signedLimit; {
	case negative || number < 0:
		p.copyNumber()
	case op == opInt64 && number>>blockBits == firstFunction+function:
		p.packCounter(resumeMark, &p.resumes)
	case op == opInt32 && number>>blockBits == 0 && bytes.HasPrefix(p.unread[size:], setNextBlock):
		p.packCounter(jumpMark, &p.jumps)
	case op == opInt32 && p.frame == 0 && number != returnAddressSize && bytes.HasPrefix(p.unread[size:], growStack):
		p.packFrameSize()
	case op == opInt32 && bytes.HasPrefix(p.unread[size:], shrinkStack), op == opInt64 && p.follows(stackAddress, op):
		p.packAboveFrame(frameConstantMark, signedLimit)
	default:
		p.copyNumber()
	}
}
