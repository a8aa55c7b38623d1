#include "textflag.h"

// A row is 64 bytes, or two registers. Both functions need at least one picked row.

TEXT ·sumRowsAVX(SB), NOSPLIT, $0-56
	MOVQ   rows_base+0(FP), AX
	MOVQ   picked_base+24(FP), SI
	MOVQ   picked_len+32(FP), CX
	MOVQ   hidden+48(FP), DI
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2

add:
	MOVL   -4(SI)(CX*4), DX
	SHLQ   $6, DX
	VADDPS (AX)(DX*1), Y0, Y0
	VADDPS 32(AX)(DX*1), Y1, Y1
	DECQ   CX
	JNZ    add

	VMAXPS  Y2, Y0, Y0
	VMAXPS  Y2, Y1, Y1
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VZEROUPPER
	RET

TEXT ·moveRowsAVX(SB), NOSPLIT, $0-88
	MOVQ    rows_base+0(FP), AX
	MOVQ    use_base+24(FP), BX
	MOVQ    picked_base+48(FP), SI
	MOVQ    picked_len+56(FP), CX
	MOVQ    slope+72(FP), DI
	VMOVSS  squaredMiss+80(FP), X2
	VBROADCASTSS largest+84(FP), Y6
	VXORPS  Y7, Y7, Y7
	VSUBPS  Y6, Y7, Y7
	VMOVUPS (DI), Y0
	VMOVUPS 32(DI), Y1

move:
	MOVL         -4(SI)(CX*4), DX
	VADDSS       (BX)(DX*4), X2, X3
	VMOVSS       X3, (BX)(DX*4)
	VRSQRTSS     X3, X3, X3
	VBROADCASTSS X3, Y3
	SHLQ         $6, DX
	VMOVUPS      (AX)(DX*1), Y4
	VMOVUPS      32(AX)(DX*1), Y5
	VFMADD231PS  Y0, Y3, Y4
	VFMADD231PS  Y1, Y3, Y5
	VMINPS       Y6, Y4, Y4
	VMINPS       Y6, Y5, Y5
	VMAXPS       Y7, Y4, Y4
	VMAXPS       Y7, Y5, Y5
	VMOVUPS      Y4, (AX)(DX*1)
	VMOVUPS      Y5, 32(AX)(DX*1)
	DECQ         CX
	JNZ          move

	VZEROUPPER
	RET
