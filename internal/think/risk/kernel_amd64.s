#include "go_asm.h"
#include "textflag.h"

// The AVX2 kernel. kernel.go defines what it computes.

DATA factors<>+0(SB)/4, $(const_Reads*const_RowZero*0x10001)
DATA factors<>+4(SB)/4, $0 // the leaks of the first eight hidden units
DATA factors<>+8(SB)/8, $(const_LeakShift*0x100000001)
DATA factors<>+16(SB)/8, $(const_LeakShift*0x100000001)
DATA factors<>+24(SB)/8, $(const_LeakShift*0x100000001)
DATA factors<>+32(SB)/4, $const_LeakShift
GLOBL factors<>(SB), RODATA|NOPTR, $36

// PAIR adds two inputs' products to the sixteen sums in two registers.
#define PAIR(n, low, high) \
	VPBROADCASTD (4*n)(R12), Y4;     \
	VPMADDWD     (64*n)(AX), Y4, Y5; \
	VPMADDWD     (64*n+32)(AX), Y4, Y6; \
	VPADDD       Y5, low, low;       \
	VPADDD       Y6, high, high

// func outputsAVX2(rows []Row, heads *[HeadCount]Head, features []Features, outputs []int32)
// No slice may be empty.
TEXT ·outputsAVX2(SB), 0, $16384-80
	MOVQ rows_base+0(FP), SI
	MOVQ heads+24(FP), R11
	MOVQ features_base+32(FP), BX
	MOVQ features_len+40(FP), R8
	MOVQ outputs_base+56(FP), R9
	VPBROADCASTD factors<>+0(SB), Y15
	VMOVDQU      factors<>+4(SB), Y14

	// All the boards' rows are summed first, on the stack, so that their cache misses overlap.
	MOVQ SP, R12
	MOVQ R8, R10

board:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	MOVQ  $const_Reads, CX

row:
	MOVL   (BX), AX
	SHLQ   $7, AX
	ADDQ   SI, AX
	VPADDW (AX), Y0, Y0
	VPADDW 32(AX), Y1, Y1
	VPADDW 64(AX), Y2, Y2
	VPADDW 96(AX), Y3, Y3
	ADDQ   $4, BX
	DECQ   CX
	JNZ    row

	// A subtraction that stops at 0 is the activation too.
	VPSUBUSW Y15, Y0, Y0
	VPSUBUSW Y15, Y1, Y1
	VPSUBUSW Y15, Y2, Y2
	VPSUBUSW Y15, Y3, Y3
	VMOVDQU  Y0, (R12)
	VMOVDQU  Y1, 32(R12)
	VMOVDQU  Y2, 64(R12)
	VMOVDQU  Y3, 96(R12)
	ADDQ     $128, R12
	ADDQ     $(Features__size-Features_Head), BX
	DECQ     R10
	JNZ      board
	MOVQ     SP, R12
	MOVQ     features_base+32(FP), BX

head:
	MOVL    Features_Head(BX), DI
	IMULQ   $Head__size, DI
	ADDQ    R11, DI
	ADDQ    $Features__size, BX
	VMOVDQU Head_Biases(DI), Y0
	VMOVDQU (Head_Biases+32)(DI), Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y3, Y3, Y3
	LEAQ    Head_Weights(DI), AX
	MOVQ    $(const_Width/8), CX

pairs:
	PAIR(0, Y0, Y1)
	PAIR(1, Y2, Y3)
	PAIR(2, Y0, Y1)
	PAIR(3, Y2, Y3)
	ADDQ $16, R12
	ADDQ $256, AX
	DECQ CX
	JNZ  pairs

	VPADDD  Y2, Y0, Y0
	VPADDD  Y3, Y1, Y1
	VPSRAD  $const_hiddenShift, Y0, Y0
	VPSRAD  $const_hiddenShift, Y1, Y1
	VPSRAVD Y14, Y0, Y2
	VPSRAD  $const_LeakShift, Y1, Y3
	VPMAXSD Y2, Y0, Y0
	VPMAXSD Y3, Y1, Y1
	VPMULLD Head_Outputs(DI), Y0, Y0
	VPMULLD (Head_Outputs+32)(DI), Y1, Y1
	VPADDD  Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD  X1, X0, X0
	VPSHUFD $0x4e, X0, X1
	VPADDD  X1, X0, X0
	VPSHUFD $0xb1, X0, X1
	VPADDD  X1, X0, X0
	VMOVD   X0, AX
	ADDL    Head_Bias(DI), AX
	MOVL    AX, (R9)
	ADDQ    $4, R9
	DECQ    R8
	JNZ     head
	VZEROUPPER
	RET

// func prefetchRows(rows []Row, f *Features)
// The rows after those of the wall tuples are few, and in the cache already.
TEXT ·prefetchRows(SB), NOSPLIT, $0-32
	MOVQ rows_base+0(FP), SI
	MOVQ f+24(FP), BX
	MOVQ $const_wallTuples, CX

row:
	MOVL       (BX), AX
	SHLQ       $7, AX
	PREFETCHT0 (SI)(AX*1)
	PREFETCHT0 64(SI)(AX*1)
	ADDQ       $4, BX
	DECQ       CX
	JNZ        row
	RET
