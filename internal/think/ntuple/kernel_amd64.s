#include "go_asm.h"
#include "textflag.h"

// The AVX2 kernel. The functions in index.go and kernel.go define what it computes.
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
DATA factors<>+36(SB)/4, $const_ditherStride
DATA factors<>+40(SB)/4, $const_fractionMask
DATA factors<>+44(SB)/4, $const_pageStride
GLOBL factors<>(SB), RODATA|NOPTR, $48

// TOTAL adds up the bytes that a table at DI gives the cells in X0, half of them
// in each half of the result.
#define TOTAL(table, result) \
	VMOVDQU (layout_staging+table)(DI), result; \
	VPSHUFB X0, result, result;                 \
	VPSADBW X6, result, result

// func indicesAVX2(l *layout, boards []bitboard.Board, out []uint32, offset []int32)
TEXT ·indicesAVX2(SB), NOSPLIT, $0-80
	MOVQ l+0(FP), DI
	MOVQ boards_base+8(FP), R10
	MOVQ boards_len+16(FP), R11
	MOVQ out_base+32(FP), BX
	MOVQ offset_base+56(FP), R12
	VPBROADCASTD factors<>+0(SB), Y15
	VPBROADCASTD factors<>+4(SB), Y14
	VPBROADCASTD factors<>+8(SB), Y13
	VPBROADCASTD factors<>+12(SB), Y12
	VPBROADCASTD factors<>+16(SB), Y11
	VPBROADCASTD factors<>+20(SB), Y10
	VPBROADCASTD factors<>+24(SB), Y9
	VPBROADCASTD factors<>+44(SB), Y8
	VPXOR        X6, X6, X6

board:
	// Spread the board to a byte a cell.
	VMOVQ      (R10), X0
	VPSRLQ     $4, X0, X1
	VPUNPCKLBW X1, X0, X0
	VPAND      X15, X0, X0

	// With no stages, the strides have nothing to multiply.
	VPSRLD $16, Y12, Y7
	MOVL   $0, (R12)
	CMPL   (layout_staging+staging_lastStage)(DI), $0
	JEQ    labelled

	// Find its stage and its offset. Each lane of Y7 gets a 1 and the stage, for a tuple's base and stride.
	TOTAL(staging_halfLow, X1)
	TOTAL(staging_halfHigh, X2)
	TOTAL(staging_earned, X3)
	VPSLLQ  $8, X2, X2
	VPSLLQ  $32, X3, X3
	VPADDQ  X2, X1, X1
	VPADDQ  X3, X1, X1
	VPSRLDQ $8, X1, X2
	VPADDQ  X2, X1, X1
	VMOVQ   X1, DX
	MOVL    DX, R8
	MOVL    (layout_staging+staging_stageShift)(DI), CX
	SHRL    CX, R8
	CMPL    R8, (layout_staging+staging_lastStage)(DI)
	CMOVLHI (layout_staging+staging_lastStage)(DI), R8
	MOVL    R8, AX
	SHLL    $16, AX
	INCL    AX
	VMOVD        AX, X7
	VPBROADCASTD X7, Y7
	SHRQ    $32, DX
	IMULL   (layout_staging+staging_earnedUnit)(DI), DX
	MOVL    (layout_staging+staging_usuallyEarned)(DI)(R8*4), AX
	SUBL    DX, AX
	MOVL    AX, (R12)

	// Find its set of large tiles, present or coming, and relabel them.
	VMOVDQU (layout_staging+staging_largeBit)(DI), X1
	VPSHUFB X0, X1, X1
	VPSRLDQ $8, X1, X2
	VPOR    X2, X1, X1
	VMOVQ   X1, DX
	MOVQ    DX, AX
	SHRQ    $32, AX
	ORL     AX, DX
	MOVL    DX, AX
	SHRL    $16, AX
	ORL     DX, AX
	ORB     AH, AL
	ORL     R8, AX
	MOVBLZX AL, AX
	ADDL    AX, AX
	VMOVDQU (layout_staging+staging_relabel)(DI)(AX*8), X1
	VPSHUFB X0, X1, X0

labelled:
	// Each half of Y0 gets the cells, of Y1 their low two bits, of Y2 their high two.
	VINSERTI128 $1, X0, Y0, Y0
	VPAND       Y14, Y0, Y1
	VPSRLW      $2, Y0, Y2
	VPAND       Y14, Y2, Y2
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
	VPOR         Y4, Y3, Y3
	VPBROADCASTD tuple_base(SI), Y4
	VPMADDWD     Y7, Y4, Y4
	VPADDD       Y4, Y5, Y5
	VPMULLD      Y8, Y5, Y5
	VPADDD       Y5, Y3, Y3
	VMOVDQU      Y3, (BX)
	ADDQ         $32, BX
	ADDQ         $tuple__size, SI
	DECQ         CX
	JNZ          tuple
	ADDQ         $8, R10
	ADDQ         $4, R12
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

// ADD_PAIR adds the weights of two indices to DX and R10. Plain loads beat a gather, which some CPUs
// run very slowly. With one load for both indices, more of the weights' cache misses overlap.
#define ADD_PAIR(at) \
	MOVQ    at(BX), R9;     \
	MOVL    R9, AX;         \
	SHRQ    $32, R9;        \
	MOVWLSX (SI)(AX*2), AX; \
	MOVWLSX (SI)(R9*2), R9; \
	ADDL    AX, DX;         \
	ADDL    R9, R10

// func sumsAVX2(weights []int16, indices []uint32, tuples int, values []int32)
TEXT ·sumsAVX2(SB), NOSPLIT, $0-80
	MOVQ weights_base+0(FP), SI
	MOVQ indices_base+24(FP), BX
	MOVQ values_base+56(FP), DI
	MOVQ values_len+64(FP), R8

board:
	MOVQ tuples+48(FP), CX
	XORL DX, DX
	XORL R10, R10

tuple:
	ADD_PAIR(0)
	ADD_PAIR(8)
	ADD_PAIR(16)
	ADD_PAIR(24)
	ADDQ   $32, BX
	DECQ   CX
	JNZ    tuple
	ADDL   R10, DX
	IMUL3L $const_pointsPerUnit, DX, DX
	MOVL   DX, (DI)
	ADDQ   $4, DI
	DECQ   R8
	JNZ    board
	RET

#define FETCH_WEIGHT PREFETCHT0 (SI)(AX*2)

// func prefetchWeights(weights []int16, indices []uint32, tuples, big int)
TEXT ·prefetchWeights(SB), NOSPLIT, $0-64
	MOVQ weights_base+0(FP), SI
	MOVQ indices_base+24(FP), DI
	MOVQ indices_len+32(FP), R8
	LEAQ (DI)(R8*4), R8
	MOVQ tuples+48(FP), R9
	SHLQ $5, R9

board:
	MOVQ DI, BX
	MOVQ big+56(FP), CX

tuple:
	EACH_OF_EIGHT(FETCH_WEIGHT)
	DECQ CX
	JNZ  tuple
	ADDQ R9, DI
	CMPQ DI, R8
	JB   board
	RET

// These are PREFETCHW (SI)(AX*2) and (SI)(AX*8), which the assembler does not know.
#define CLAIM_WEIGHT BYTE $0x0f; BYTE $0x0d; BYTE $0x0c; BYTE $0x46
#define FETCH_SUMS BYTE $0x0f; BYTE $0x0d; BYTE $0x0c; BYTE $0xc6

// func prefetchForWriting(weights []int16, indices []uint32)
TEXT ·prefetchForWriting(SB), NOSPLIT, $0-48
	MOVQ weights_base+0(FP), SI
	MOVQ indices_base+24(FP), BX
	MOVQ indices_len+32(FP), CX

tuple:
	EACH_OF_EIGHT(CLAIM_WEIGHT)
	SUBQ $8, CX
	JNZ  tuple
	RET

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

// func stepAVX2(weights []int16, sums []errorSums, indices []uint32, step float32, dither *[8]uint32)
TEXT ·stepAVX2(SB), NOSPLIT, $0-88
	MOVQ         weights_base+0(FP), SI
	MOVQ         sums_base+24(FP), DI
	MOVQ         indices_base+48(FP), BX
	MOVQ         indices_len+56(FP), CX
	MOVQ         dither+80(FP), AX
	VMOVDQU      (AX), Y10
	VPBROADCASTD factors<>+28(SB), Y11
	VPBROADCASTD factors<>+32(SB), Y12
	VPBROADCASTD factors<>+36(SB), Y13
	VBROADCASTSS step+72(FP), Y8
	VCVTTPS2DQ   Y8, Y0
	VANDPS       Y11, Y8, Y9
	VPBROADCASTD factors<>+40(SB), Y14

tuple:
	MOVL  (BX), AX
	MOVL  4(BX), DX
	MOVL  8(BX), R8
	MOVL  12(BX), R9
	MOVL  16(BX), R10
	MOVL  20(BX), R11
	MOVL  24(BX), R12
	MOVL  28(BX), R13

	// Y7 gets the eight steps, unless the sums are there to scale them.
	VPADDD Y13, Y10, Y10
	VPSRLD $16, Y10, Y7
	VPADDD Y0, Y7, Y7
	TESTQ DI, DI
	JZ    weights

	// The pairs are loaded in the order that makes VSHUFPS leave them in lane order.
	VMOVQ        (DI)(AX*8), X1
	VMOVHPS      (DI)(DX*8), X1, X1
	VMOVQ        (DI)(R8*8), X2
	VMOVHPS      (DI)(R9*8), X2, X2
	VMOVQ        (DI)(R10*8), X3
	VMOVHPS      (DI)(R11*8), X3, X3
	VMOVQ        (DI)(R12*8), X4
	VMOVHPS      (DI)(R13*8), X4, X4
	VINSERTF128  $1, X3, Y1, Y1
	VINSERTF128  $1, X4, Y2, Y2
	VSHUFPS      $0x88, Y2, Y1, Y5
	VSHUFPS      $0xdd, Y2, Y1, Y6
	VANDPS       Y11, Y5, Y1
	VADDPS       Y12, Y1, Y1
	VADDPS       Y12, Y6, Y2
	VMULPS       Y8, Y1, Y1
	VDIVPS       Y2, Y1, Y1
	VCVTTPS2DQ   Y1, Y7

	// Add the fraction that each weight had, and keep the one that it has now.
	VPAND        Y14, Y5, Y1
	VPSLLD       $8, Y1, Y1
	VPSRLD       $24, Y10, Y2
	VPADDD       Y1, Y7, Y7
	VPADDD       Y2, Y7, Y7
	VPSRLD       $8, Y7, Y1
	VPAND        Y14, Y1, Y1
	VADDPS       Y8, Y5, Y5
	VPANDN       Y5, Y14, Y5
	VPOR         Y1, Y5, Y5
	VADDPS       Y9, Y6, Y6
	VUNPCKLPS    Y6, Y5, Y1
	VUNPCKHPS    Y6, Y5, Y2
	VEXTRACTF128 $1, Y1, X3
	VEXTRACTF128 $1, Y2, X4
	VMOVQ        X1, (DI)(AX*8)
	VMOVHPS      X1, (DI)(DX*8)
	VMOVQ        X2, (DI)(R8*8)
	VMOVHPS      X2, (DI)(R9*8)
	VMOVQ        X3, (DI)(R10*8)
	VMOVHPS      X3, (DI)(R11*8)
	VMOVQ        X4, (DI)(R12*8)
	VMOVHPS      X4, (DI)(R13*8)

weights:
	VPSRAD       $16, Y7, Y1
	VEXTRACTI128 $1, Y1, X2
	VPACKSSDW    X2, X1, X1
	VPBROADCASTW (SI)(AX*2), X2
	VPINSRW      $1, (SI)(DX*2), X2, X2
	VPINSRW      $2, (SI)(R8*2), X2, X2
	VPINSRW      $3, (SI)(R9*2), X2, X2
	VPINSRW      $4, (SI)(R10*2), X2, X2
	VPINSRW      $5, (SI)(R11*2), X2, X2
	VPINSRW      $6, (SI)(R12*2), X2, X2
	VPINSRW      $7, (SI)(R13*2), X2, X2
	VPADDSW      X1, X2, X2
	VPEXTRW      $0, X2, (SI)(AX*2)
	VPEXTRW      $1, X2, (SI)(DX*2)
	VPEXTRW      $2, X2, (SI)(R8*2)
	VPEXTRW      $3, X2, (SI)(R9*2)
	VPEXTRW      $4, X2, (SI)(R10*2)
	VPEXTRW      $5, X2, (SI)(R11*2)
	VPEXTRW      $6, X2, (SI)(R12*2)
	VPEXTRW      $7, X2, (SI)(R13*2)
	ADDQ         $32, BX
	SUBQ         $8, CX
	JNZ          tuple
	MOVQ         dither+80(FP), AX
	VMOVDQU      Y10, (AX)
	VZEROUPPER
	RET
