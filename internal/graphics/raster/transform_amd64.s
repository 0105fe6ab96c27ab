//go:build !purego

#include "textflag.h"
#include "go_asm.h"
#include "lanes_amd64.h"

// Eight positions fill three vectors. Blending those brings all the X's (or
// Y's, or Z's) together, and these put them in the order 0 2 4 6 1 3 5 7, which
// the transposition at the end undoes.
LANES(orderX, $0, $6, $4, $2, $3, $1, $7, $5)
LANES(orderY, $1, $7, $5, $3, $4, $2, $0, $6)
LANES(orderZ, $2, $0, $6, $4, $5, $3, $1, $7)
EVERY_LANE(one, $1.0)
EVERY_LANE(half, $0.5)
EVERY_LANE(farthest, $1e12)
EVERY_LANE(signBit, $0x80000000)
EVERY_LANE(subpixelMask, $(const_subpixels-1))
EVERY_LANE(halfPixel, $const_halfPixel)

// DOT is the function dot, for the positions in Y0, Y1 and Y2.
#define DOT(row, result) \
	VBROADCASTSS (viewport_projection+16*row)(AX), result \
	VMULPS       Y0, result, result \
	VBROADCASTSS (viewport_projection+16*row+4)(AX), Y6 \
	VMULPS       Y1, Y6, Y6 \
	VADDPS       Y6, result, result \
	VBROADCASTSS (viewport_projection+16*row+8)(AX), Y6 \
	VMULPS       Y2, Y6, Y6 \
	VADDPS       Y6, result, result \
	VBROADCASTSS (viewport_projection+16*row+12)(AX), Y6 \
	VADDPS       Y6, result, result

// PUSH_BIT shifts the plane set in Y7 up, and sets its low bit where Y6 is all ones.
#define PUSH_BIT \
	VPADDD Y7, Y7, Y7 \
	VPSUBD Y6, Y7, Y7

// func transformAVX2(view *viewport, positions []Vec3, vertices []vertex)
TEXT ·transformAVX2(SB), NOSPLIT, $0-56
	MOVQ         view+0(FP), AX
	MOVQ         positions_base+8(FP), SI
	MOVQ         positions_len+16(FP), CX
	MOVQ         vertices_base+32(FP), DI
	VMOVDQU      orderX<>(SB), Y15
	VMOVDQU      orderY<>(SB), Y14
	VMOVDQU      orderZ<>(SB), Y13
	VBROADCASTSS viewport_halfWidth(AX), Y12
	VBROADCASTSS viewport_halfHeight(AX), Y11
	VBROADCASTSS viewport_near(AX), Y10
	VADDPS       half<>(SB), Y12, Y9
	VADDPS       half<>(SB), Y11, Y8

eight:
	VMOVUPS  (SI), Y3
	VMOVUPS  32(SI), Y4
	VMOVUPS  64(SI), Y5
	VBLENDPS $0x92, Y4, Y3, Y0
	VBLENDPS $0x24, Y5, Y0, Y0
	VPERMPS  Y0, Y15, Y0
	VBLENDPS $0x24, Y4, Y3, Y1
	VBLENDPS $0x49, Y5, Y1, Y1
	VPERMPS  Y1, Y14, Y1
	VBLENDPS $0x49, Y4, Y3, Y2
	VBLENDPS $0x92, Y5, Y2, Y2
	VPERMPS  Y2, Y13, Y2
	DOT(0, Y3) // x
	DOT(1, Y4) // y
	DOT(2, Y5) // w

	// The planes, from the highest bit down: top, bottom, right, left, near.
	VXORPS signBit<>(SB), Y5, Y0
	VCMPPS $NOT_AT_MOST, Y5, Y4, Y7
	VPSRLD $31, Y7, Y7
	VCMPPS $NOT_AT_LEAST, Y0, Y4, Y6
	PUSH_BIT
	VCMPPS $NOT_AT_MOST, Y5, Y3, Y6
	PUSH_BIT
	VCMPPS $NOT_AT_LEAST, Y0, Y3, Y6
	PUSH_BIT
	VCMPPS $NOT_AT_LEAST, Y10, Y5, Y6
	VCMPPS $NOT_AT_MOST, farthest<>(SB), Y5, Y0
	VORPS  Y0, Y6, Y6
	PUSH_BIT

	// viewport.snap
	VMOVUPS    one<>(SB), Y0
	VDIVPS     Y5, Y0, Y5
	VMULPS     Y5, Y3, Y3
	VMULPS     Y12, Y3, Y3
	VADDPS     Y3, Y9, Y3
	VCVTTPS2DQ Y3, Y3
	VMULPS     Y5, Y4, Y4
	VMULPS     Y11, Y4, Y4
	VSUBPS     Y4, Y8, Y4
	VCVTTPS2DQ Y4, Y4
	VPAND      subpixelMask<>(SB), Y4, Y0
	VPCMPEQD   halfPixel<>(SB), Y0, Y0
	VPADDD     Y0, Y4, Y4

	// Transpose x, y, nearness and outside into eight vertices.
	VUNPCKLPS Y4, Y3, Y0
	VUNPCKHPS Y4, Y3, Y1
	VUNPCKLPS Y7, Y5, Y2
	VUNPCKHPS Y7, Y5, Y3
	VUNPCKLPD Y2, Y0, Y4
	VUNPCKHPD Y2, Y0, Y5
	VUNPCKLPD Y3, Y1, Y6
	VUNPCKHPD Y3, Y1, Y7
	VMOVUPS   Y4, (DI)
	VMOVUPS   Y5, 32(DI)
	VMOVUPS   Y6, 64(DI)
	VMOVUPS   Y7, 96(DI)

	// Move on by eight, or by fewer so that the last eight end at the end.
	SUBQ    $8, CX
	JZ      done
	MOVQ    $8, DX
	CMPQ    CX, DX
	CMOVQLT CX, DX
	IMUL3Q  $Vec3__size, DX, BX
	ADDQ    BX, SI
	IMUL3Q  $vertex__size, DX, BX
	ADDQ    BX, DI
	ADDQ    $8, CX
	SUBQ    DX, CX
	JMP     eight

done:
	VZEROUPPER
	RET
