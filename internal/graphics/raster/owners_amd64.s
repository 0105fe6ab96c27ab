//go:build !purego

#include "textflag.h"

#define ACROSS_LANES(pick, all, half) \
	VEXTRACTI128 $1, all, X2 \
	pick         X2, half, half \
	VPSHUFD      $0x4e, half, X2 \
	pick         X2, half, half \
	VPSHUFD      $0xb1, half, X2 \
	pick         X2, half, half

// func extremesAVX2(byStrip []extremes, nearness *float32, rows, stride int)
TEXT ·extremesAVX2(SB), NOSPLIT, $0-48
	MOVQ byStrip_base+0(FP), DI
	MOVQ byStrip_len+8(FP), BX
	MOVQ nearness+24(FP), SI
	MOVQ stride+40(FP), R8

strip:
	MOVQ    rows+32(FP), CX
	MOVQ    SI, DX
	VMOVDQU (SI), Y0
	VMOVDQU Y0, Y1

row:
	VPMINUD (DX), Y0, Y0
	VPMAXUD (DX), Y1, Y1
	LEAQ    (DX)(R8*4), DX
	DECQ    CX
	JNZ     row

	ACROSS_LANES(VPMINUD, Y0, X0)
	ACROSS_LANES(VPMAXUD, Y1, X1)
	VMOVD X0, (DI)
	VMOVD X1, 4(DI)
	ADDQ  $8, DI
	ADDQ  $32, SI
	DECQ  BX
	JNZ   strip
	VZEROUPPER
	RET

#define MARK(i) \
	MOVL (4*i)(SI), AX \
	MOVB $1, (DI)(AX*1)

// func markAVX2(owners []uint32, owning *bool)
//
// Eight pixels often have no owners but those of the first and the last.
TEXT ·markAVX2(SB), NOSPLIT, $0-32
	MOVQ owners_base+0(FP), SI
	MOVQ owners_len+8(FP), CX
	MOVQ owning+24(FP), DI

eight:
	MARK(0)
	MARK(7)
	VPBROADCASTD (SI), Y0
	VPBROADCASTD 28(SI), Y1
	VPCMPEQD     (SI), Y0, Y0
	VPCMPEQD     (SI), Y1, Y1
	VPOR         Y1, Y0, Y0
	VMOVMSKPS    Y0, AX
	CMPL         AX, $0xff
	JEQ          next
	MARK(1)
	MARK(2)
	MARK(3)
	MARK(4)
	MARK(5)
	MARK(6)

next:
	ADDQ $32, SI
	SUBQ $8, CX
	JGT  eight
	VZEROUPPER
	RET
