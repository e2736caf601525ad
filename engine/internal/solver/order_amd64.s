//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "board_amd64.h"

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
	MOVQ   surroundings_bit(DI), DI
	LEAL   const_oddMerit(R11), R9
	TESTQ  DI, odd+40(FP)
	CMOVLNE R9, R11
	ORQ    AX, DI
	ORQ    R10, DI
	XORQ   BX, R10
	MOVQ   R10, child_own(DX)
	MOVQ   DI, child_opp(DX)

	MOVES(R10, DI, R9)
	ORQ     DI, R10
	ANDNQ   geometry_area(R14), R10, R10
	ANDQ    R10, R9
	MOVQ    R9, child_moves(DX)
	POPCNTQ R9, R8
	ANDQ    geometry_corners(R14), R9
	POPCNTQ R9, R9
	ADDL    R9, R8
	IMUL3L  $const_replyCost, R8, R8
	SUBL    R8, R11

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
