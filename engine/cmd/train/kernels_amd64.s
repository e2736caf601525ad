//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector takes four registers, and 128 bytes.

#define POOL(at, sum, pooled) \
	VMOVUPS sum, at(DI) \
	VMAXPS  Y8, sum, sum \
	VADDPS  sum, pooled, pooled

// func forwardAVX2(a *activations, embedding []vector, terms *eval.Terms)
TEXT ·forwardAVX2(SB), NOSPLIT, $0-40
	MOVQ   a+0(FP), DI
	MOVQ   embedding_base+8(FP), SI
	MOVQ   terms+32(FP), DX
	VXORPS X4, X4, X4
	VXORPS X5, X5, X5
	VXORPS X6, X6, X6
	VXORPS X7, X7, X7
	VXORPS X8, X8, X8
	MOVL   $4, BX

corner:
	VXORPS X0, X0, X0
	VXORPS X1, X1, X1
	VXORPS X2, X2, X2
	VXORPS X3, X3, X3
	MOVL   $const_cornerTerms, CX

term:
	MOVL   (DX), AX
	SHLQ   $7, AX
	VADDPS (SI)(AX*1), Y0, Y0
	VADDPS 32(SI)(AX*1), Y1, Y1
	VADDPS 64(SI)(AX*1), Y2, Y2
	VADDPS 96(SI)(AX*1), Y3, Y3
	ADDQ   $4, DX
	DECL   CX
	JNZ    term

	POOL(0, Y0, Y4)
	POOL(32, Y1, Y5)
	POOL(64, Y2, Y6)
	POOL(96, Y3, Y7)
	ADDQ $128, DI
	DECL BX
	JNZ  corner

	VMOVUPS Y4, (DI)
	VMOVUPS Y5, 32(DI)
	VMOVUPS Y6, 64(DI)
	VMOVUPS Y7, 96(DI)
	VZEROUPPER
	RET

#define CHANGE(at, change) \
	VMOVUPS at(DI), Y4 \
	VMINPS  Y9, Y4, change \
	VMAXPS  Y10, change, change \
	VSUBPS  Y4, change, change \
	VMULPS  Y11, change, change \
	VCMPPS  $1, Y4, Y8, Y4 \
	VANDPS  (step_gradient+at)(R9), Y4, Y4 \
	VADDPS  Y4, change, change

#define UPDATE(at, change) \
	VMOVUPS at(SI)(AX*1), Y4 \
	VMULPS  Y12, Y4, Y5 \
	VSUBPS  Y5, change, Y5 \
	VMULPS  Y13, Y5, Y5 \
	VADDPS  Y5, Y4, Y4 \
	VMOVUPS Y4, at(SI)(AX*1)

// func backwardAVX2(a *activations, embedding []vector, terms *eval.Terms, rates []float32, s *step)
TEXT ·backwardAVX2(SB), NOSPLIT, $0-72
	MOVQ         a+0(FP), DI
	MOVQ         embedding_base+8(FP), SI
	MOVQ         terms+32(FP), DX
	MOVQ         rates_base+40(FP), R8
	MOVQ         s+64(FP), R9
	VXORPS       X8, X8, X8
	VBROADCASTSS step_sumLimit(R9), Y9
	VSUBPS       Y9, Y8, Y10
	VBROADCASTSS step_rangePenalty(R9), Y11
	VBROADCASTSS step_decay(R9), Y12
	MOVL         $4, BX

corner:
	CHANGE(0, Y0)
	CHANGE(32, Y1)
	CHANGE(64, Y2)
	CHANGE(96, Y3)
	MOVL $const_cornerTerms, CX

term:
	MOVL         (DX), AX
	VBROADCASTSS (R8)(AX*4), Y13
	SHLQ         $7, AX
	UPDATE(0, Y0)
	UPDATE(32, Y1)
	UPDATE(64, Y2)
	UPDATE(96, Y3)
	ADDQ         $4, DX
	DECL         CX
	JNZ          term

	ADDQ $128, DI
	DECL BX
	JNZ  corner
	VZEROUPPER
	RET
