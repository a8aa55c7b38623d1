#include "go_asm.h"
#include "textflag.h"

// vectors.go defines what these compute. No slice may be empty.

// EACH applies a macro to the eight parts of a vector: each one's offset and register.
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define ZERO(at, part) VXORPS part, part, part
#define LOAD(at, part) VMOVUPS at(DI), part
#define STORE(at, part) VMOVUPS part, at(DI)

// PICK points AX at the next picked row of the table at SI.
#define PICK MOVL (BX), AX; SHLQ $8, AX; ADDQ SI, AX; ADDQ $4, BX

#define ADD_ROW(at, part) VFMADD231PS at(AX), Y8, part

// func gatherAVX(sum *vector, table []vector, picked []uint32, factors []float32)
TEXT ·gatherAVX(SB), NOSPLIT, $0-80
	MOVQ sum+0(FP), DI
	MOVQ table_base+8(FP), SI
	MOVQ picked_base+32(FP), BX
	MOVQ picked_len+40(FP), CX
	MOVQ factors_base+56(FP), DX
	EACH(ZERO)

row:
	PICK
	VBROADCASTSS (DX), Y8
	EACH(ADD_ROW)
	ADDQ $4, DX
	DECQ CX
	JNZ  row
	EACH(STORE)
	VZEROUPPER
	RET

#define ADD_TO_ROW(at, part) VMOVUPS at(AX), Y9; VFMADD231PS part, Y8, Y9; VMOVUPS Y9, at(AX)

// func scatterAVX(table []vector, picked []uint32, factors []float32, v *vector)
TEXT ·scatterAVX(SB), NOSPLIT, $0-80
	MOVQ table_base+0(FP), SI
	MOVQ picked_base+24(FP), BX
	MOVQ picked_len+32(FP), CX
	MOVQ factors_base+48(FP), DX
	MOVQ v+72(FP), DI
	EACH(LOAD)

row:
	PICK
	VBROADCASTSS (DX), Y8
	EACH(ADD_TO_ROW)
	ADDQ $4, DX
	DECQ CX
	JNZ  row
	VZEROUPPER
	RET

#define ADD_PRODUCT(at, part) VFMADD231PS at(SI), part, Y8

// func dotsAVX(products []float32, table []vector, v *vector)
TEXT ·dotsAVX(SB), NOSPLIT, $0-56
	MOVQ products_base+0(FP), DX
	MOVQ products_len+8(FP), CX
	MOVQ table_base+24(FP), SI
	MOVQ v+48(FP), DI
	EACH(LOAD)

row:
	VXORPS Y8, Y8, Y8
	EACH(ADD_PRODUCT)
	VEXTRACTF128 $1, Y8, X9
	VADDPS       X9, X8, X8
	VMOVHLPS     X8, X8, X9
	VADDPS       X9, X8, X8
	VMOVSHDUP    X8, X9
	VADDSS       X9, X8, X8
	VMOVSS       X8, (DX)
	ADDQ         $256, SI
	ADDQ         $4, DX
	DECQ         CX
	JNZ          row
	VZEROUPPER
	RET

// The comparison is "less than".
#define GATE(at, part) VCMPPS $1, at(SI), Y8, part; VANDPS at(DI), part, part

// func gateAVX(v, by *vector)
TEXT ·gateAVX(SB), NOSPLIT, $0-16
	MOVQ   v+0(FP), DI
	MOVQ   by+8(FP), SI
	VXORPS Y8, Y8, Y8
	EACH(GATE)
	EACH(STORE)
	VZEROUPPER
	RET

#define CLAMP(at, part) VMINPS Y10, part, part; VMAXPS Y11, part, part
#define ROUND(at, part) VMULPS Y8, part, part; VCVTPS2DQ part, part; VPADDD Y9, part, part
#define PACK(low, high, at) VPACKUSDW high, low, low; VPERMQ $0xd8, low, low; VMOVDQU low, at(SI)

// func quantizeAVX(to *risk.Row, row *vector)
TEXT ·quantizeAVX(SB), NOSPLIT, $0-16
	MOVQ         to+0(FP), SI
	MOVQ         row+8(FP), DI
	MOVL         $const_rowUnit, AX
	VMOVD        AX, X8
	VPBROADCASTD X8, Y8
	VCVTDQ2PS    Y8, Y8
	MOVL         $const_rowZero, AX
	VMOVD        AX, X9
	VPBROADCASTD X9, Y9
	VCVTDQ2PS    Y9, Y10
	VDIVPS       Y8, Y10, Y10
	VXORPS       Y11, Y11, Y11
	VSUBPS       Y10, Y11, Y11
	EACH(LOAD)
	EACH(CLAMP)
	EACH(STORE)
	EACH(ROUND)
	PACK(Y0, Y1, 0)
	PACK(Y2, Y3, 32)
	PACK(Y4, Y5, 64)
	PACK(Y6, Y7, 96)
	VZEROUPPER
	RET

// func prefetchRows(table []vector, uses []use, picked []uint32)
TEXT ·prefetchRows(SB), NOSPLIT, $0-72
	MOVQ table_base+0(FP), SI
	MOVQ uses_base+24(FP), DI
	MOVQ picked_base+48(FP), BX
	MOVQ picked_len+56(FP), CX

row:
	MOVL       (BX), DX
	PREFETCHT0 (DI)(DX*use__size)
	PICK
	PREFETCHT0 (AX)
	PREFETCHT0 64(AX)
	PREFETCHT0 128(AX)
	PREFETCHT0 192(AX)
	DECQ       CX
	JNZ        row
	RET
