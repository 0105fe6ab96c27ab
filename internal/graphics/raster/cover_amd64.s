//go:build !purego

#include "textflag.h"
#include "go_asm.h"
#include "lanes_amd64.h"
#include "texel_amd64.h"

LANES(counting, $0, $1, $2, $3, $4, $5, $6, $7)
EVERY_LANE(one, $1.0)
EVERY_LANE(cutoff, $127.5)
EVERY_LANE(signBit, $0x80000000)

// EDGE_AT sets result to an edge function in the first row, at the columns in Y0.
#define EDGE_AT(i, result) \
	VPBROADCASTD (coverage_edgeX+4*i)(AX), result \
	VPMULLD      Y0, result, result \
	VPBROADCASTD (coverage_edge+4*i)(AX), Y4 \
	VPADDD       Y4, result, result

// EDGE_MOST sets result to the most that an edge function reaches in any row.
// Y7 holds the number of the last row.
#define EDGE_MOST(first, step, result) \
	VPMULLD Y7, step, result \
	VPADDD  first, result, result \
	VPMAXSD first, result, result

// func claimAVX2(c *coverage, id uint32, nearness *float32, owners *uint32, stride int)
//
// It works down one strip of eight columns after another.
TEXT ·claimAVX2(SB), NOSPLIT, $0-40
	MOVQ         c+0(FP), AX
	MOVQ         nearness+16(FP), SI
	MOVQ         owners+24(FP), DI
	MOVQ         stride+32(FP), R8
	MOVL         coverage_top(AX), R9
	IMULQ        R8, R9
	MOVL         coverage_left(AX), BX
	ADDQ         BX, R9                      // the strip's first pixel
	XORL         R10, R10                    // its first column
	MOVL         id+8(FP), BX
	VMOVD        BX, X15
	VPBROADCASTD X15, Y15
	VPBROADCASTD (coverage_edgeY+0)(AX), Y14
	VPBROADCASTD (coverage_edgeY+4)(AX), Y13
	VPBROADCASTD (coverage_edgeY+8)(AX), Y12
	VBROADCASTSS coverage_nearness(AX), Y11
	VBROADCASTSS coverage_nearnessY(AX), Y10
	VBROADCASTSS coverage_margin(AX), Y9

strip:
	VMOVD        R10, X0
	VPBROADCASTD X0, Y0
	VPADDD       counting<>(SB), Y0, Y0
	EDGE_AT(0, Y1)
	EDGE_AT(1, Y2)
	EDGE_AT(2, Y3)
	MOVL         coverage_rows(AX), CX

	// Most strips of a wide triangle's box miss it altogether.
	CMPL         coverage_columns(AX), $24
	JLE          fill
	LEAL         -1(CX), BX
	VMOVD        BX, X7
	VPBROADCASTD X7, Y7
	EDGE_MOST(Y1, Y14, Y4)
	EDGE_MOST(Y2, Y13, Y5)
	EDGE_MOST(Y3, Y12, Y6)
	VPOR         Y5, Y4, Y4
	VPOR         Y6, Y4, Y4
	VMOVMSKPS    Y4, BX
	CMPL         BX, $0xff
	JEQ          next

fill:
	VCVTDQ2PS    Y0, Y0
	VBROADCASTSS coverage_nearnessX(AX), Y4
	VMULPS       Y4, Y0, Y0
	VXORPS       Y8, Y8, Y8                 // the row
	MOVQ         R9, DX

row:
	VMULPS    Y8, Y10, Y4
	VADDPS    Y4, Y11, Y4
	VADDPS    Y0, Y4, Y4              // the triangle's nearness
	VMOVDQU   (DI)(DX*4), Y5
	VPSUBD    Y15, Y5, Y5
	VPAND     signBit<>(SB), Y5, Y5
	VXORPS    Y9, Y5, Y5              // the margin, negated if the owner was given first
	VADDPS    Y5, Y4, Y5
	VMOVUPS   (SI)(DX*4), Y6
	VCMPPS    $GREATER, Y6, Y5, Y5
	VPOR      Y2, Y1, Y7
	VPOR      Y3, Y7, Y7
	VPANDN    Y5, Y7, Y5              // sign set: nearer, and no edge function is negative
	VBLENDVPS Y5, Y4, Y6, Y6
	VMOVUPS   Y6, (SI)(DX*4)
	VMOVUPS   (DI)(DX*4), Y7
	VBLENDVPS Y5, Y15, Y7, Y7
	VMOVUPS   Y7, (DI)(DX*4)
	VPADDD    Y14, Y1, Y1
	VPADDD    Y13, Y2, Y2
	VPADDD    Y12, Y3, Y3
	VADDPS    one<>(SB), Y8, Y8
	ADDQ      R8, DX
	DECL      CX
	JNZ       row

next:
	ADDQ $8, R9
	ADDL $8, R10
	CMPL R10, coverage_columns(AX)
	JLT  strip
	VZEROUPPER
	RET

#define STEP_EDGE(i, edge) \
	VPBROADCASTD (coverage_edgeY+4*i)(AX), Y4 \
	VPADDD       Y4, edge, edge

// func claimCutOutAVX2(c *coverage, id uint32, nearness *float32, owners *uint32, stride int, s *surface, bandTop int)
//
// It is claimAVX2 with a look at the texture wherever a pixel would be won.
TEXT ·claimCutOutAVX2(SB), NOSPLIT, $192-56
	MOVQ         c+0(FP), AX
	MOVQ         nearness+16(FP), SI
	MOVQ         owners+24(FP), DI
	MOVQ         s+40(FP), BX
	MOVQ         surface_shading(BX), R11
	MOVQ         shading_texels(R11), R12
	MOVL         coverage_top(AX), R9
	IMULQ        stride+32(FP), R9
	MOVL         coverage_left(AX), CX
	ADDQ         CX, R9                  // the strip's first pixel
	XORL         R10, R10                // its first column
	VXORPS       Y13, Y13, Y13

strip:
	VMOVD        R10, X0
	VPBROADCASTD X0, Y0
	VPADDD       counting<>(SB), Y0, Y0
	EDGE_AT(0, Y7)
	EDGE_AT(1, Y8)
	EDGE_AT(2, Y9)
	VCVTDQ2PS    Y0, Y11
	VBROADCASTSS coverage_nearnessX(AX), Y4
	VMULPS       Y4, Y11, Y11
	VPBROADCASTD coverage_left(AX), Y4
	VPADDD       Y4, Y0, Y0
	VCVTDQ2PS    Y0, Y0
	VBROADCASTSS surface_x(BX), Y4
	VSUBPS       Y4, Y0, Y0
	VXORPS       Y15, Y15, Y15              // the row
	MOVL         coverage_rows(AX), CX
	MOVQ         R9, DX

row:
	VBROADCASTSS coverage_nearnessY(AX), Y14
	VMULPS       Y15, Y14, Y14
	VBROADCASTSS coverage_nearness(AX), Y4
	VADDPS       Y14, Y4, Y14
	VADDPS       Y11, Y14, Y14               // the triangle's nearness
	MOVL         id+8(FP), R8
	VMOVD        R8, X4
	VPBROADCASTD X4, Y4
	VMOVDQU      (DI)(DX*4), Y5
	VPSUBD       Y4, Y5, Y5
	VPAND        signBit<>(SB), Y5, Y5
	VBROADCASTSS coverage_margin(AX), Y4
	VXORPS       Y4, Y5, Y5
	VADDPS       Y5, Y14, Y5
	VCMPPS       $GREATER, (SI)(DX*4), Y5, Y5
	VPOR         Y8, Y7, Y12
	VPOR         Y9, Y12, Y12
	VPANDN       Y5, Y12, Y12
	VTESTPS      Y12, Y12
	JEQ          below

	MOVL         coverage_top(AX), R13
	ADDQ         bandTop+48(FP), R13
	VMOVD        R13, X1
	VPBROADCASTD X1, Y1
	VCVTDQ2PS    Y1, Y1
	VADDPS       Y15, Y1, Y1
	VBROADCASTSS surface_y(BX), Y4
	VSUBPS       Y4, Y1, Y1
	PLANE(surface_nearness, Y2)
	VMOVUPS      one<>(SB), Y4
	VDIVPS       Y2, Y4, Y2
	CMPB         shading_filtered(R11), $0
	JNE          filtered
	VPCMPEQD     Y3, Y3, Y3
	TEXEL

sampled:
	PLANE(surface_alpha, Y4)
	VMULPS       Y2, Y4, Y4
	VPSRLD       $24, Y3, Y3
	VCVTDQ2PS    Y3, Y3
	VMULPS       Y3, Y4, Y4
	VCMPPS       $GREATER, cutoff<>(SB), Y4, Y4
	VPAND        Y4, Y12, Y12
	VMOVUPS      (SI)(DX*4), Y4
	VBLENDVPS    Y12, Y14, Y4, Y4
	VMOVUPS      Y4, (SI)(DX*4)
	VMOVD        R8, X5
	VPBROADCASTD X5, Y5
	VMOVUPS      (DI)(DX*4), Y4
	VBLENDVPS    Y12, Y5, Y4, Y4
	VMOVUPS      Y4, (DI)(DX*4)

below:
	STEP_EDGE(0, Y7)
	STEP_EDGE(1, Y8)
	STEP_EDGE(2, Y9)
	VADDPS one<>(SB), Y15, Y15
	ADDQ   stride+32(FP), DX
	DECL   CX
	JNZ    row

	ADDQ $8, R9
	ADDL $8, R10
	CMPL R10, coverage_columns(AX)
	JLT  strip
	VZEROUPPER
	RET

filtered:
	VMOVDQU Y7, 0(SP)
	VMOVDQU Y8, 32(SP)
	VMOVDQU Y9, 64(SP)
	VMOVDQU Y11, 96(SP)
	FILTERED
	VMOVDQU 0(SP), Y7
	VMOVDQU 32(SP), Y8
	VMOVDQU 64(SP), Y9
	VMOVDQU 96(SP), Y11
	JMP     sampled
