//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "../bitboard/kernels_amd64.h"

// ROW adds to sum the embedding of the index in R8.
#define ROW(start, sum) \
	SHLL   $5, R8 \
	VPADDQ (32*start)(R13)(R8*1), sum, sum

// SHAPE adds what each corner sees of one word of the indices.
#define SHAPE(word, start) \
	MOVWLZX (Position_indices+8*word)(DI), R8 \
	ROW(start, Y8) \
	MOVWLZX (Position_indices+8*word+2)(DI), R8 \
	ROW(start, Y9) \
	MOVWLZX (Position_indices+8*word+4)(DI), R8 \
	ROW(start, Y10) \
	MOVWLZX (Position_indices+8*word+6)(DI), R8 \
	ROW(start, Y11)

#define MOVES_OF_ROW(row) \
	MOVBLZX R9, R8 \
	SHRQ    $8, R9 \
	ADDQ    (compiledNetwork_movesByRow+2048*row)(R13)(R8*8), R10

#define MOVES_OF_CORNER(sum) \
	MOVWLZX R10, R8 \
	SHRQ    $16, R10 \
	ROW(const_atMoves, sum) \
	VPADDQ   Y0, sum, sum \
	VPSUBUSB ·zeroPointRow(SB), sum, sum

// func playAVX2(w *Weights, next, p *Position, move int)
TEXT ·playAVX2(SB), NOSPLIT, $0-32
	MOVQ    w+0(FP), R11
	MOVQ    next+8(FP), DI
	MOVQ    p+16(FP), SI
	MOVQ    move+24(FP), CX
	ANDL    $63, CX
	MOVQ    Position_Own(SI), AX
	MOVQ    Position_Opp(SI), BX
	MOVQ    $0x8000000000000000, R12
	MOVQ    CX, DX
	SHLQ    $6, DX
	LEAQ    ·rays(SB), R8
	ADDQ    R8, DX
	FLIPS(DX)
	XORQ    R10, BX
	ORQ     R10, AX
	BTSQ    CX, AX
	MOVQ    BX, Position_Own(DI)
	MOVQ    AX, Position_Opp(DI)

	// The legal moves go first, since they need not wait for the loop below.
	VMOVDQU ·steps(SB), Y12
	VPADDQ  Y12, Y12, Y13
	VMOVDQU ·inner(SB), Y14
	MOVES(BX, AX, R9)
	ORQ     BX, AX
	ANDNQ   (Weights_Board+Board_Area)(R11), AX, AX
	ANDQ    AX, R9
	MOVQ    R9, Position_Moves(DI)
	POPCNTQ AX, AX
	POPCNTQ R9, BX

	MOVQ    Weights_patterns(R11), DX
	IMUL3Q  $96, CX, CX
	VMOVDQU patterns_afterMove(DX)(CX*1), Y0
	VMOVDQU (patterns_afterMove+32)(DX)(CX*1), Y1
	VMOVDQU (patterns_afterMove+64)(DX)(CX*1), Y2
	VPSUBW  Position_indices(SI), Y0, Y0
	VPSUBW  (Position_indices+32)(SI), Y1, Y1
	VPSUBW  (Position_indices+64)(SI), Y2, Y2

flip:
	TZCNTQ R10, CX
	IMUL3Q $96, CX, CX
	VPSUBW patterns_flip(DX)(CX*1), Y0, Y0
	VPSUBW (patterns_flip+32)(DX)(CX*1), Y1, Y1
	VPSUBW (patterns_flip+64)(DX)(CX*1), Y2, Y2
	BLSRQ  R10, R10
	JNZ    flip

	VMOVDQU Y0, Position_indices(DI)
	VMOVDQU Y1, (Position_indices+32)(DI)
	VMOVDQU Y2, (Position_indices+64)(DI)

	MOVQ  Weights_network(R11), R13
	VPXOR X8, X8, X8
	VPXOR X9, X9, X9
	VPXOR X10, X10, X10
	VPXOR X11, X11, X11
	SHAPE(0, const_atPair0)
	SHAPE(1, const_atPair0)
	SHAPE(2, const_atPair1)
	SHAPE(3, const_atPair1)
	SHAPE(4, const_atPair2)
	SHAPE(5, const_atPair2)
	SHAPE(6, const_atPair3)
	SHAPE(7, const_atPair3)
	SHAPE(8, const_atSingle0)
	SHAPE(9, const_atSingle1)
	SHAPE(10, const_atSingle2)

	VPXOR X0, X0, X0
	MOVL  AX, R8
	ROW(const_atEmpties, Y0)
	MOVL  AX, R8
	ANDL  $1, R8
	LEAL  (R8)(BX*2), R8
	ROW(const_atMoveCount, Y0)
	MOVES_OF_ROW(0)
	MOVES_OF_ROW(1)
	MOVES_OF_ROW(2)
	MOVES_OF_ROW(3)
	MOVES_OF_ROW(4)
	MOVES_OF_ROW(5)
	MOVES_OF_ROW(6)
	MOVES_OF_ROW(7)
	MOVES_OF_CORNER(Y8)
	MOVES_OF_CORNER(Y9)
	MOVES_OF_CORNER(Y10)
	MOVES_OF_CORNER(Y11)

	// Two corners still fit in bytes; four need words.
	VPADDB       Y9, Y8, Y8
	VPADDB       Y11, Y10, Y10
	VEXTRACTI128 $1, Y8, X9
	VEXTRACTI128 $1, Y10, X11
	VPMOVZXBW    X8, Y8
	VPMOVZXBW    X9, Y9
	VPMOVZXBW    X10, Y10
	VPMOVZXBW    X11, Y11
	VPADDW       Y10, Y8, Y8
	VPADDW       Y11, Y9, Y9
	IMUL3Q       $Output__size, AX, AX
	LEAQ         compiledNetwork_outputs(R13)(AX*1), AX
	VPMADDWD     Output_Weights(AX), Y8, Y8
	VPMADDWD     (Output_Weights+32)(AX), Y9, Y9
	VPADDD       Y9, Y8, Y8
	VEXTRACTI128 $1, Y8, X9
	VPADDD       X9, X8, X8
	VPUNPCKHQDQ  X8, X8, X9
	VPADDD       X9, X8, X8
	VMOVQ        X8, BX
	RORXQ        $32, BX, CX
	ADDL         CX, BX
	ADDL         Output_Bias(AX), BX
	SARL         $const_OutputShift, BX
	MOVLQSX      BX, BX

	IMUL3Q  $const_Disc, (Weights_Board+Board_Cells)(R11), CX
	DECQ    CX
	CMPQ    BX, CX
	CMOVQGT CX, BX
	NEGQ    CX
	CMPQ    BX, CX
	CMOVQLT CX, BX
	MOVQ    BX, Position_Score(DI)
	VZEROUPPER
	RET
