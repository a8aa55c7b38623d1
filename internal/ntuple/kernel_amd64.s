#include "go_asm.h"
#include "textflag.h"

// The AVX2 kernel. The functions in kernel.go define what it computes.
// No slice that it is given may be empty.

DATA factors<>+0(SB)/4, $0x0f0f0f0f  // one cell
DATA factors<>+4(SB)/4, $0x03030303  // half a cell
DATA factors<>+8(SB)/4, $0x40100401  // joins four half cells
DATA factors<>+12(SB)/4, $0x00010001 // adds two words
DATA factors<>+16(SB)/4, $0x01000100 // adds two words, a byte higher
DATA factors<>+20(SB)/4, $0x10011001 // joins two cells
DATA factors<>+24(SB)/4, $0x01000001 // joins two bytes
DATA factors<>+28(SB)/4, $0x7fffffff // drops a float's sign
DATA factors<>+32(SB)/4, $0x3f800000 // 1.0
GLOBL factors<>(SB), RODATA|NOPTR, $36

#define CONSTANTS \
	VPBROADCASTD factors<>+0(SB), Y15;  \
	VPBROADCASTD factors<>+4(SB), Y14;  \
	VPBROADCASTD factors<>+8(SB), Y13;  \
	VPBROADCASTD factors<>+12(SB), Y12; \
	VPBROADCASTD factors<>+16(SB), Y11; \
	VPBROADCASTD factors<>+20(SB), Y10; \
	VPBROADCASTD factors<>+24(SB), Y9;  \
	VMOVDQU      layout_stageBit(DI), X8

// UNPACK spreads the board in X0 to a byte a cell, finds its stage (R8) in the
// layout at DI, and relabels it.
// Each half of Y0 then holds the cells, Y1 their low two bits, Y2 their high two.
#define UNPACK \
	VPSRLQ      $4, X0, X1;                   \
	VPUNPCKLBW  X1, X0, X0;                   \
	VPAND       X15, X0, X0;                  \
	VPSHUFB     X0, X8, X1;                   \
	VPSRLDQ     $8, X1, X2;                   \
	VPOR        X2, X1, X1;                   \
	VMOVQ       X1, R8;                       \
	MOVQ        R8, AX;                       \
	SHRQ        $32, AX;                      \
	ORL         AX, R8;                       \
	MOVL        R8, AX;                       \
	SHRL        $16, AX;                      \
	ORL         R8, AX;                       \
	ORB         AH, AL;                       \
	MOVBLZX     AL, R8;                       \
	LEAQ        (R8)(R8*1), AX;               \
	VMOVDQU     layout_relabel(DI)(AX*8), X1; \
	VPSHUFB     X0, X1, X0;                   \
	VINSERTI128 $1, X0, Y0, Y0;               \
	VPAND       Y14, Y0, Y1;                  \
	VPSRLW      $2, Y0, Y2;                   \
	VPAND       Y14, Y2, Y2

// func indicesAVX2(l *layout, boards []bitboard.Board, out []uint32)
TEXT ·indicesAVX2(SB), NOSPLIT, $0-56
	MOVQ l+0(FP), DI
	MOVQ boards_base+8(FP), R10
	MOVQ boards_len+16(FP), R11
	MOVQ out_base+32(FP), BX
	CONSTANTS

board:
	VMOVQ        (R10), X0
	UNPACK
	VMOVD        R8, X7
	VPBROADCASTD X7, Y7
	MOVQ         layout_tuples(DI), SI
	MOVQ         (layout_tuples+8)(DI), CX

tuple:
	// Each of the eight lanes is one symmetry.
	VPSHUFB      tuple_head(SI), Y1, Y3
	VPSHUFB      tuple_head(SI), Y2, Y4
	VPSHUFB      tuple_tail(SI), Y0, Y5
	VPMADDUBSW   Y13, Y3, Y3
	VPMADDUBSW   Y13, Y4, Y4
	VPMADDUBSW   Y10, Y5, Y5
	VPMADDWD     Y12, Y3, Y3
	VPMADDWD     Y11, Y4, Y4
	VPMADDWD     Y9, Y5, Y5
	VPSLLD       $16, Y5, Y5
	VPOR         Y4, Y3, Y3
	VPOR         Y5, Y3, Y3
	VPBROADCASTD tuple_stride(SI), Y4
	VPBROADCASTD tuple_base(SI), Y5
	VPMULLD      Y7, Y4, Y4
	VPADDD       Y5, Y3, Y3
	VPADDD       Y4, Y3, Y3
	VMOVDQU      Y3, (BX)
	ADDQ         $32, BX
	ADDQ         $tuple__size, SI
	DECQ         CX
	JNZ          tuple
	ADDQ         $8, R10
	DECQ         R11
	JNZ          board
	VZEROUPPER
	RET

// EACH_OF_EIGHT applies a macro to the eight indices at BX, and steps past them.
#define EACH_OF_EIGHT(DO) \
	MOVL (BX), AX;   DO; \
	MOVL 4(BX), AX;  DO; \
	MOVL 8(BX), AX;  DO; \
	MOVL 12(BX), AX; DO; \
	MOVL 16(BX), AX; DO; \
	MOVL 20(BX), AX; DO; \
	MOVL 24(BX), AX; DO; \
	MOVL 28(BX), AX; DO; \
	ADDQ $32, BX

// Plain loads beat a gather, which some CPUs run very slowly.
#define ADD_WEIGHT MOVWLSX (SI)(AX*2), AX; ADDL AX, DX

// func sumsAVX2(weights []int16, indices []uint32, tuples int, values []int32)
TEXT ·sumsAVX2(SB), NOSPLIT, $0-80
	MOVQ weights_base+0(FP), SI
	MOVQ indices_base+24(FP), BX
	MOVQ values_base+56(FP), DI
	MOVQ values_len+64(FP), R8

board:
	MOVQ tuples+48(FP), CX
	XORL DX, DX

tuple:
	EACH_OF_EIGHT(ADD_WEIGHT)
	DECQ   CX
	JNZ    tuple
	IMUL3L $const_pointsPerUnit, DX, DX
	MOVL   DX, (DI)
	ADDQ   $4, DI
	DECQ   R8
	JNZ    board
	RET

#define FETCH_WEIGHT PREFETCHT0 (SI)(AX*2)

// func prefetchWeights(weights []int16, indices []uint32)
TEXT ·prefetchWeights(SB), NOSPLIT, $0-48
	MOVQ weights_base+0(FP), SI
	MOVQ indices_base+24(FP), BX
	MOVQ indices_len+32(FP), CX

tuple:
	EACH_OF_EIGHT(FETCH_WEIGHT)
	SUBQ $8, CX
	JNZ  tuple
	RET

#define FETCH_SUMS PREFETCHT0 (SI)(AX*8)

// func prefetchSums(sums []errorSums, indices []uint32)
TEXT ·prefetchSums(SB), NOSPLIT, $0-48
	MOVQ sums_base+0(FP), SI
	MOVQ indices_base+24(FP), BX
	MOVQ indices_len+32(FP), CX

tuple:
	EACH_OF_EIGHT(FETCH_SUMS)
	SUBQ $8, CX
	JNZ  tuple
	RET

// STEP_WEIGHT adds the fixed-point step in R8 to the carry in DX, and the
// carry's whole part to a weight, unless that would overflow.
#define STEP_WEIGHT \
	ADDQ    R8, DX;         \
	MOVQ    DX, R9;         \
	MOVWLZX DX, DX;         \
	SARQ    $16, R9;        \
	MOVWLZX (SI)(AX*2), R10; \
	ADDW    R10, R9;        \
	CMOVLOS R10, R9;        \
	MOVW    R9, (SI)(AX*2)

// func stepAVX2(weights []int16, indices []uint32, step, carry int64) int64
TEXT ·stepAVX2(SB), NOSPLIT, $0-72
	MOVQ weights_base+0(FP), SI
	MOVQ indices_base+24(FP), BX
	MOVQ indices_len+32(FP), CX
	MOVQ step+48(FP), R8
	MOVQ carry+56(FP), DX

tuple:
	EACH_OF_EIGHT(STEP_WEIGHT)
	SUBQ $8, CX
	JNZ  tuple
	MOVQ DX, ret+64(FP)
	RET

// STEP_COHERENTLY scales the step in X0 by a weight's rate, adds the pair in
// X1 to its sums, and steps the weight.
#define STEP_COHERENTLY \
	VMOVQ       (DI)(AX*8), X4; \
	VADDPS      X1, X4, X5;     \
	VMOVQ       X5, (DI)(AX*8); \
	VANDPS      X2, X4, X4;     \
	VADDPS      X3, X4, X4;     \
	VMOVSHDUP   X4, X5;         \
	VMULSS      X0, X4, X4;     \
	VDIVSS      X5, X4, X4;     \
	VCVTTSS2SIQ X4, R8;         \
	STEP_WEIGHT

// func stepCoherentlyAVX2(weights []int16, sums []errorSums, indices []uint32, step float32, carry int64) int64
TEXT ·stepCoherentlyAVX2(SB), NOSPLIT, $0-96
	MOVQ         weights_base+0(FP), SI
	MOVQ         sums_base+24(FP), DI
	MOVQ         indices_base+48(FP), BX
	MOVQ         indices_len+56(FP), CX
	VMOVSS       step+72(FP), X0
	MOVQ         carry+80(FP), DX
	VPBROADCASTD factors<>+28(SB), X2
	VPBROADCASTD factors<>+32(SB), X3
	VANDPS       X2, X0, X1
	VUNPCKLPS    X1, X0, X1

tuple:
	EACH_OF_EIGHT(STEP_COHERENTLY)
	SUBQ $8, CX
	JNZ  tuple
	MOVQ DX, ret+88(FP)
	RET
