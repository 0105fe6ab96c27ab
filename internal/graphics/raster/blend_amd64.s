//go:build !purego

#include "textflag.h"
#include "go_asm.h"
#include "lanes_amd64.h"

LANES(counting, $0.0, $1.0, $2.0, $3.0, $4.0, $5.0, $6.0, $7.0)
EVERY_LANE(eight, $8.0)
EVERY_LANE(halves, $0x00800080)
EVERY_LANE(perFull, $0x01010101)

// These copy each pixel's alpha to its four 16-bit channels, for the low and
// the high two pixels of each half of a vector.
LANES(lowAlphas, $0x80038003, $0x80038003, $0x80078007, $0x80078007, $0x80038003, $0x80038003, $0x80078007, $0x80078007)
LANES(highAlphas, $0x800b800b, $0x800b800b, $0x800f800f, $0x800f800f, $0x800b800b, $0x800b800b, $0x800f800f, $0x800f800f)

// BEGIN_ROW loads the blendRow in AX, which is CX pixels long.
#define BEGIN_ROW \
	VBROADCASTSS blendRow_nearness(AX), Y15 \
	VBROADCASTSS blendRow_perX(AX), Y14 \
	VBROADCASTSS blendRow_column(AX), Y12 \
	VADDPS       counting<>(SB), Y12, Y13 \
	VMOVD        CX, X0 \
	VPBROADCASTD X0, Y0 \
	VCVTDQ2PS    Y0, Y0 \
	VADDPS       Y0, Y12, Y12 \
	MOVBLZX      blendRow_hidden(AX), BX \
	NEGL         BX \
	VMOVD        BX, X11 \
	VPBROADCASTD X11, Y11 \
	XORL         DX, DX

// SHOWING sets Y0 to all ones where the row shows, among the eight pixels
// from DX on. Y13 holds their columns and Y12 the column after the last.
#define SHOWING \
	VMULPS Y13, Y14, Y0 \
	VADDPS Y0, Y15, Y0 \
	VCMPPS $GREATER, (SI)(DX*4), Y0, Y0 \
	VXORPS Y11, Y0, Y0 \
	VCMPPS $GREATER, Y13, Y12, Y1 \
	VANDPS Y1, Y0, Y0 \
	VADDPS eight<>(SB), Y13, Y13

// func showsAVX2(v *blendRow, nearness []float32) bool
TEXT ·showsAVX2(SB), NOSPLIT, $0-33
	MOVQ v+0(FP), AX
	MOVQ nearness_base+8(FP), SI
	MOVQ nearness_len+16(FP), CX
	BEGIN_ROW

turn:
	SHOWING
	VMOVMSKPS Y0, BX
	TESTL     BX, BX
	JNZ       done
	ADDQ      $8, DX
	CMPQ      DX, CX
	JLT       turn

done:
	TESTL BX, BX
	SETNE ret+32(FP)
	VZEROUPPER
	RET

// func blendAVX2(v *blendRow, nearness []float32, pixels, colors *uint32)
TEXT ·blendAVX2(SB), NOSPLIT, $0-48
	MOVQ     v+0(FP), AX
	MOVQ     nearness_base+8(FP), SI
	MOVQ     nearness_len+16(FP), CX
	MOVQ     pixels+32(FP), DI
	MOVQ     colors+40(FP), R8
	BEGIN_ROW
	VPXOR    Y10, Y10, Y10
	VPCMPEQD Y9, Y9, Y9

turn:
	SHOWING
	VPAND      (R8)(DX*4), Y0, Y0 // a colour of 0 leaves its pixel as it is
	VPXOR      Y9, Y0, Y2         // 255 - alpha
	VMOVDQU    (DI)(DX*4), Y1
	VPUNPCKLBW Y10, Y1, Y3
	VPUNPCKHBW Y10, Y1, Y4
	VPSHUFB    lowAlphas<>(SB), Y2, Y5
	VPSHUFB    highAlphas<>(SB), Y2, Y6
	DIM(Y5, Y3)
	DIM(Y6, Y4)
	VPACKUSWB  Y4, Y3, Y3
	VPADDUSB   Y0, Y3, Y3
	VMOVDQU    Y3, (DI)(DX*4)
	ADDQ       $8, DX
	CMPQ       DX, CX
	JLT        turn
	VZEROUPPER
	RET
