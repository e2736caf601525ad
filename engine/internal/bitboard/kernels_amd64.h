// The move kernels, as macros for the assembly of other packages. They keep the
// side to move in AX, its opponent in BX and bit 63 in R12, and the directions
// in Y12 (steps), Y13 (double steps) and Y14 (inner cells). A cell is a pointer
// to its Rays.

// The carry takes one from the anchor only if there is an anchor.
#define FLIP_UP(ray, out) \
	ANDNQ ray, BX, out \
	BLSIQ out, out \
	ANDQ  AX, out \
	CMPQ  out, $1 \
	ADCQ  $-1, out \
	ANDQ  ray, out

#define FLIP_DOWN(ray, out) \
	ANDNQ  ray, BX, out \
	LZCNTQ out, out \
	SHRXQ  out, R12, out \
	ANDQ   AX, out \
	IMUL3Q $-2, out, out \
	ANDQ   ray, out

// FLIPS is bitboard.Flips into R10, and sets the zero flag if there is none. It
// spoils R8 and R9. Vectors would take fewer instructions, but the answer would
// come later, and a branch is always waiting for it.
#define FLIPS(cell) \
	FLIP_DOWN(32(cell), R10) \
	FLIP_DOWN(40(cell), R9) \
	FLIP_DOWN(48(cell), R8) \
	ORQ R8, R10 \
	FLIP_DOWN(56(cell), R8) \
	ORQ R8, R9 \
	FLIP_UP(0(cell), R8) \
	ORQ R8, R10 \
	FLIP_UP(8(cell), R8) \
	ORQ R8, R9 \
	FLIP_UP(16(cell), R8) \
	ORQ R8, R10 \
	FLIP_UP(24(cell), R8) \
	ORQ R8, R9 \
	ORQ R9, R10

// CLOSE is closeUp or closeDown of package bitboard, from Y0 over Y1.
#define CLOSE(SHIFT, run, pairs) \
	SHIFT Y12, Y0, run \
	VPAND Y1, run, run \
	SHIFT Y12, run, Y5 \
	VPAND Y1, Y5, Y5 \
	VPOR  Y5, run, run \
	SHIFT Y12, Y1, pairs \
	VPAND Y1, pairs, pairs \
	SHIFT Y13, run, Y5 \
	VPAND pairs, Y5, Y5 \
	VPOR  Y5, run, run \
	SHIFT Y13, run, Y5 \
	VPAND pairs, Y5, Y5 \
	VPOR  Y5, run, run \
	SHIFT Y12, run, run

// MOVES is bitboard.Moves, before it is masked with the empty cells.
#define MOVES(own, opp, out) \
	VMOVQ        own, X0 \
	VMOVQ        opp, X1 \
	VPBROADCASTQ X0, Y0 \
	VPBROADCASTQ X1, Y1 \
	VPAND        Y14, Y1, Y1 \
	CLOSE(VPSLLVQ, Y2, Y4) \
	CLOSE(VPSRLVQ, Y3, Y4) \
	VPOR         Y3, Y2, Y2 \
	VEXTRACTI128 $1, Y2, X3 \
	VPOR         X3, X2, X2 \
	VPUNPCKHQDQ  X2, X2, X3 \
	VPOR         X3, X2, X2 \
	VMOVQ        X2, out
