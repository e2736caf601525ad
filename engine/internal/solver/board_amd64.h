// A cell is a pointer to its surroundings, which begin with its rays.

#include "../bitboard/kernels_amd64.h"

#define SET_UP \
	MOVQ    $0x8000000000000000, R12 \
	VMOVDQU ·lanes+laneConstants_steps(SB), Y12 \
	VPADDQ  Y12, Y12, Y13 \
	VMOVDQU ·lanes+laneConstants_inner(SB), Y14

// CELL turns a bit's number into a cell. It spoils R8.
#define CELL(bit) \
	LEAQ ·around(SB), R8 \
	SHLQ $7, bit \
	ADDQ R8, bit
