//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "board_amd64.h"

// The twin of few.go. The local functions take, beside the registers that
// board_amd64.h names, beta in CX and the odd quadrants in DX, and return in R11.
// R13 counts nodes and R14 is the worker. Each number of empties has its own
// function: the stack then has a known depth, and each its own branch history.

#define AREA    (worker_geometry+geometry_area)(R14)
#define CORNERS (worker_geometry+geometry_corners)(R14)
#define CELLS   (worker_geometry+geometry_cells)(R14)

// The frame. A pass swaps the sides in place, and makes SIGN -1.
#define SIGN 0(SP)
#define OWN  8(SP)
#define OPP  16(SP)
#define NEXT_BETA 24(SP)
#define BEST 32(SP)
#define ODD  40(SP)
#define LEFT 48(SP)

#define EMPTY(out) \
	MOVQ  AX, out \
	ORQ   BX, out \
	ANDNQ AREA, out, out

#define PASS \
	XCHGQ AX, BX \
	NEGQ  CX \
	INCQ  CX \
	NEGQ  SIGN

#define SAVE \
	MOVQ AX, OWN \
	MOVQ BX, OPP \
	MOVL $1, R8 \
	SUBQ CX, R8 \
	MOVQ R8, NEXT_BETA \
	MOVQ $-const_Infinity, BEST

// PLAY makes the move whose flips are in R10.
#define PLAY(cell) \
	ORQ  surroundings_bit(cell), AX \
	ORQ  R10, AX \
	XORQ BX, R10 \
	MOVQ AX, BX \
	MOVQ R10, AX \
	MOVQ NEXT_BETA, CX

// WEIGH takes a child's value. It goes to cut if that reaches beta, and
// otherwise takes the move back.
#define WEIGH \
	CMPQ    R11, NEXT_BETA \
	JLT     cut \
	NEGQ    R11 \
	CMPQ    R11, BEST \
	CMOVQLT BEST, R11 \
	MOVQ    R11, BEST \
	MOVQ    OWN, AX \
	MOVQ    OPP, BX

#define RETURN \
cut: \
	NEGQ  R11 \
done: \
	IMULQ SIGN, R11 \
	RET

// final is worker.final.
TEXT final<>(SB), NOSPLIT, $0
	POPCNTQ AX, R11
	POPCNTQ BX, R8
	MOVQ    CELLS, R9
	SUBQ    R11, R9
	SUBQ    R8, R9
	SUBQ    R8, R11
	JZ      done
	JGT     ahead
	NEGQ    R9

ahead:
	MOVBQZX worker_official(R14), R8
	IMULQ   R8, R9
	ADDQ    R9, R11

done:
	RET

#define COUNT_DIAGONAL(mask) \
	MOVQ    mask, R11 \
	ANDQ    R8, R11 \
	IMULQ   ·lanes+laneConstants_columnA(SB), R11 \
	SHRQ    $56, R11 \
	MOVBLZX (DX)(R11*1), R11 \
	ADDL    R11, R9

// COUNT puts in R9 how many discs those in R8 flip at the last cell, and sets
// the zero flag if none. It spoils R8, R11 and DX.
#define COUNT(cell) \
	INCQ    R13 \
	MOVL    surroundings_column(cell), R11 \
	SHRXQ   R11, R8, R9 \
	ANDQ    ·lanes+laneConstants_columnA(SB), R9 \
	IMULQ   ·lanes+laneConstants_gatherColumn(SB), R9 \
	SHRQ    $56, R9 \
	MOVQ    surroundings_down(cell), DX \
	MOVBLZX (DX)(R9*1), R9 \
	MOVQ    surroundings_across(cell), DX \
	COUNT_DIAGONAL(surroundings_falling(cell)) \
	COUNT_DIAGONAL(surroundings_rising(cell)) \
	MOVL    surroundings_rowStart(cell), R11 \
	SHRXQ   R11, R8, R8 \
	MOVBLZX R8, R8 \
	MOVBLZX (DX)(R8*1), R8 \
	ADDL    R8, R9

// LAST1 gives the value of the move at cell, whose flips are in R10, when only
// last is then empty. R9 gets what the end of the game adds to the mover's lead.
#define LAST1(cell, last, passed, mover, counted) \
	MOVQ    BX, R8 \
	XORQ    R10, R8 \
	ORQ     AX, R10 \
	ORQ     surroundings_bit(cell), R10 \
	COUNT(last) \
	JZ      passed \
	ADDQ    R9, R9 \
	NOTQ    R9 \
	JMP     counted \
passed: \
	MOVQ    R10, R8 \
	COUNT(last) \
	JNZ     mover \
	MOVBQZX worker_official(R14), R9 \
	POPCNTQ R10, R11 \
	ADDQ    R11, R11 \
	CMPQ    R11, CELLS \
	JGE     counted \
	NEGQ    R9 \
	JMP     counted \
mover: \
	LEAQ    1(R9)(R9*1), R9 \
counted: \
	POPCNTQ R10, R11 \
	SUBQ    CELLS, R9 \
	LEAQ    1(R9)(R11*2), R11

// FLIPS_OR goes to illegal unless the cell is a move.
#define FLIPS_OR(cell, illegal) \
	TESTQ BX, surroundings_neighbours(cell) \
	JZ    illegal \
	FLIPS(cell) \
	JZ    illegal

// OR_PASS ends a search in which every move fell short, or there was none.
#define OR_PASS \
	MOVQ BEST, R11 \
	CMPQ R11, $-const_Infinity \
	JGT  done \
	CMPQ SIGN, $0 \
	JLT  over \
	PASS \
	INCQ R13 \
	JMP  again \
over: \
	CALL final<>(SB) \
	JMP  done

// last2 takes its cells in SI and DI.
TEXT last2<>(SB), NOSPLIT, $40
	MOVQ $1, SIGN
	INCQ R13

again:
	MOVQ $-const_Infinity, BEST
	FLIPS_OR(SI, second)
	LAST1(SI, DI, passed1, mover1, counted1)
	CMPQ R11, CX
	JGE  done
	MOVQ R11, BEST

second:
	FLIPS_OR(DI, neither)
	LAST1(DI, SI, passed2, mover2, counted2)
	CMPQ    R11, BEST
	CMOVQLT BEST, R11

done:
	IMULQ SIGN, R11
	RET

neither:
	OR_PASS

#define TRY(a, b, c, illegal) \
	MOVQ a, DI \
	FLIPS_OR(DI, illegal) \
	PLAY(DI) \
	MOVQ b, SI \
	MOVQ c, DI \
	CALL last2<>(SB) \
	WEIGH \
illegal:

#define FIRST  40(SP)
#define SECOND 48(SP)
#define THIRD  56(SP)

TEXT last3<>(SB), NOSPLIT, $64
	MOVQ   $1, SIGN
	EMPTY(SI)
	ANDQ   SI, DX
	TZCNTQ DX, DX
	BTRQ   DX, SI
	BLSRQ  SI, DI
	TZCNTQ SI, SI
	TZCNTQ DI, DI
	CELL(DX)
	CELL(SI)
	CELL(DI)
	MOVQ   DX, FIRST
	MOVQ   SI, SECOND
	MOVQ   DI, THIRD

again:
	SAVE
	TRY(FIRST, SECOND, THIRD, second)
	TRY(SECOND, FIRST, THIRD, third)
	TRY(THIRD, FIRST, SECOND, none)
	OR_PASS
	RETURN

#define SPREAD(steps, n) \
	VPSLLVQ steps, Y0, Y1 \
	VPSRLVQ steps, Y0, Y2 \
	VPAND   ·lanes+(laneConstants_up+32*n)(SB), Y1, Y1 \
	VPAND   ·lanes+(laneConstants_down+32*n)(SB), Y2, Y2 \
	VPOR    Y1, Y0, Y0 \
	VPOR    Y2, Y0, Y0

// stabilityBound is geometry.stabilityBound. It spoils only R8.
TEXT stabilityBound<>(SB), NOSPLIT, $0
	EMPTY(R8)
	VMOVQ        R8, X0
	VPBROADCASTQ X0, Y0
	VMOVQ        BX, X3
	VPBROADCASTQ X3, Y3
	VPADDQ       Y13, Y13, Y4
	SPREAD(Y12, 0)
	SPREAD(Y13, 1)
	SPREAD(Y4, 2)
	VMOVDQU      (worker_geometry+geometry_borders)(R14), Y1
	VPANDN       Y0, Y1, Y0 // where the line alone does not protect a disc
	VPXOR        Y4, Y4, Y4
	VPANDN       Y3, Y0, Y1

grow:
	VPERMQ  $0x4e, Y1, Y2
	VPAND   Y2, Y1, Y1
	VPSHUFD $0x4e, Y1, Y2
	VPAND   Y2, Y1, Y1
	VPTEST  Y1, Y4
	JCS     done
	VMOVDQA Y1, Y4
	VPSLLVQ Y12, Y4, Y1
	VPSRLVQ Y12, Y4, Y2
	VPOR    Y2, Y1, Y1
	VPANDN  Y0, Y1, Y1
	VPANDN  Y3, Y1, Y1
	JMP     grow

done:
	VMOVQ   X4, R8
	POPCNTQ R8, R8
	MOVQ    CELLS, R11
	SUBQ    R8, R11
	SUBQ    R8, R11
	RET

#define LEGAL \
	MOVES(AX, BX, SI) \
	EMPTY(R8) \
	ANDQ R8, SI

#define PREFER(wanted) \
	MOVQ    wanted, R8 \
	ANDQ    DI, R8 \
	CMOVQNE R8, DI

// FEW is worker.few for one number of empties, with the legal moves in SI.
// DESCEND searches a child.
#define FEW(empties, DESCEND) \
	MOVQ    $1, SIGN \
	TESTQ   SI, SI \
	JNZ     search \
	PASS \
	LEGAL \
	JNZ     passed \
	CALL    final<>(SB) \
	JMP     done \
passed: \
	INCQ    R13 \
search: \
	POPCNTQ BX, R8 \
	LEAQ    (-const_stabilityMargin*empties)(CX)(R8*2), R8 \
	CMPQ    R8, CELLS \
	JLE     uncapped \
	CALL    stabilityBound<>(SB) \
	CMPQ    R11, CX \
	JLT     done \
uncapped: \
	SAVE \
	MOVQ    DX, ODD \
each: \
	MOVQ    SI, DI \
	PREFER(DX) \
	PREFER(CORNERS) \
	TZCNTQ  DI, DI \
	BTRQ    DI, SI \
	MOVQ    SI, LEFT \
	CELL(DI) \
	FLIPS(DI) \
	PLAY(DI) \
	XORQ    surroundings_quadrant(DI), DX \
	INCQ    R13 \
	DESCEND \
	WEIGH \
	MOVQ    ODD, DX \
	MOVQ    LEFT, SI \
	TESTQ   SI, SI \
	JNZ     each \
	JMP     done \
	RETURN

TEXT few4<>(SB), NOSPLIT, $56
	FEW(4, CALL last3<>(SB))

TEXT few5<>(SB), NOSPLIT, $56
	FEW(5, LEGAL; CALL few4<>(SB))

// func fewAVX2(w *worker, own, opp, moves, odd uint64, empties, beta int) int
TEXT ·fewAVX2(SB), NOSPLIT, $8-64
	SET_UP
	MOVQ w+0(FP), R14
	MOVQ own+8(FP), AX
	MOVQ opp+16(FP), BX
	MOVQ moves+24(FP), SI
	MOVQ odd+32(FP), DX
	MOVQ beta+48(FP), CX
	MOVQ worker_nodes(R14), R13
	CMPQ empties+40(FP), $4
	JEQ  four
	CALL few5<>(SB)

done:
	MOVQ R13, worker_nodes(R14)
	MOVQ R11, ret+56(FP)
	VZEROUPPER
	RET

four:
	CALL few4<>(SB)
	JMP  done
