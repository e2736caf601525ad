//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "board_amd64.h"

// COST takes weight times the cells of a set off the merit in R11.
#define COST(set, weight) \
	POPCNTQ set, R8 \
	IMULQ   (geometry_tune+8*weight)(R14), R8 \
	SUBL    R8, R11

// func expandAVX2(board *geometry, list *children, own, opp, moves, odd uint64)
TEXT ·expandAVX2(SB), NOSPLIT, $0-48
	SET_UP
	MOVQ    board+0(FP), R14
	MOVQ    list+8(FP), R13
	MOVQ    own+16(FP), AX
	MOVQ    opp+24(FP), BX
	MOVQ    moves+32(FP), SI
	VPXOR   X0, X0, X0
	VMOVDQU Y0, children_keys(R13)
	VMOVDQU X0, (children_keys+32)(R13)
	LEAQ    children_items(R13), DX
	XORL    CX, CX

each:
	TZCNTQ SI, DI
	MOVQ   DI, child_move(DX)
	MOVL   geometry_cellMerit(R14)(DI*4), R11
	CELL(DI)
	FLIPS(DI)
	COST(R10, 6)
	MOVQ   surroundings_bit(DI), DI
	MOVQ   odd+40(FP), R9
	ANDQ   DI, R9
	POPCNTQ R9, R9
	IMULQ  (geometry_tune+8*5)(R14), R9
	ADDL   R9, R11
	ORQ    AX, DI
	ORQ    R10, DI
	XORQ   BX, R10
	MOVQ   R10, child_own(DX)
	MOVQ   DI, child_opp(DX)
	MOVES(R10, DI, R9)
	ORQ    DI, R10
	ANDNQ  geometry_area(R14), R10, R10
	ANDQ   R10, R9
	MOVQ   R9, child_moves(DX)
	COST(R9, 2)
	ANDQ   geometry_corners(R14), R9
	COST(R9, 3)

	// The empty cells beside the mover's discs, as in spread.
	MOVQ  $0x7f7f7f7f7f7f7f7f, R8
	MOVQ  DI, R9
	SHRQ  $1, R9
	ANDQ  R8, R9
	ANDQ  DI, R8
	ADDQ  R8, R8
	ORQ   R9, DI
	ORQ   R8, DI
	MOVQ  DI, R8
	MOVQ  DI, R9
	SHLQ  $8, R8
	SHRQ  $8, R9
	ORQ   R8, DI
	ORQ   R9, DI
	ANDQ  R10, DI
	COST(DI, 4)

	SHLL  $const_indexBits, R11
	ORL   CX, R11
	MOVL  R11, children_keys(R13)(CX*4)
	ADDQ  $child__size, DX
	INCL  CX
	BLSRQ SI, SI
	JNZ   each
	MOVQ  CX, children_count(R13)
	VZEROUPPER
	RET
