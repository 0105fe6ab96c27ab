//go:build !purego

#include "textflag.h"
#include "go_asm.h"
#include "lanes_amd64.h"

EVERY_LANE(channelShares, $0x000f4b26) // those of the function brightness
EVERY_LANE(wordOnes, $0x00010001)
EVERY_LANE(haloFrom, $const_HaloFrom)
EVERY_LANE(haloSlope, $const_HaloSlope)
EVERY_LANE(evenBytes, $0x00ff00ff)
EVERY_LANE(opaqueBlack, $0xff000000)
EVERY_LANE(lowBytes, $0x0c080400)
EVERY_LANE(lowWordTwice, $0x01000100)
LANES(wordStarts, $0, $0x04040404, $0x08080808, $0x0c0c0c0c, $0, $0x04040404, $0x08080808, $0x0c0c0c0c)

// func harvestAVX2(cells []uint64, lumas *uint8, lumaStride int, pixels *uint32, stride int)
TEXT ·harvestAVX2(SB), NOSPLIT, $0-56
	MOVQ     cells_base+0(FP), DI
	MOVQ     cells_len+8(FP), BX
	MOVQ     lumas+24(FP), R8
	MOVQ     lumaStride+32(FP), R9
	MOVQ     pixels+40(FP), SI
	MOVQ     stride+48(FP), R10
	VPCMPEQD Y15, Y15, Y15
	VMOVDQU  lowWordTwice<>(SB), Y14
	VPADDB   wordStarts<>(SB), Y14, Y14

cell:
	VPXOR Y6, Y6, Y6 // the sums of red and blue
	VPXOR Y7, Y7, Y7 // and of green and alpha
	MOVQ  SI, AX
	MOVQ  R8, DX
	MOVL  $const_HaloCell, CX

row:
	VMOVDQU      (AX), Y0
	VPMADDUBSW   channelShares<>(SB), Y0, Y1
	VPMADDWD     wordOnes<>(SB), Y1, Y1
	VPSRLD       $7, Y1, Y1
	VPSHUFB      lowBytes<>(SB), Y1, Y2
	VEXTRACTI128 $1, Y2, X3
	VPUNPCKLDQ   X3, X2, X2
	VMOVQ        X2, (DX)
	VPSUBUSW     haloFrom<>(SB), Y1, Y1
	VPMULLW      haloSlope<>(SB), Y1, Y1
	VPXOR        Y15, Y0, Y2
	VPSRLD       $24, Y2, Y2
	VPMAXSD      Y2, Y1, Y1
	VPSHUFB      Y14, Y1, Y1              // the glow, in both halves of each lane
	VPAND        evenBytes<>(SB), Y0, Y2
	VPSRLW       $8, Y0, Y3
	VPMULLW      Y1, Y2, Y2
	VPMULLW      Y1, Y3, Y3
	VPSRLW       $8, Y2, Y2
	VPSRLW       $8, Y3, Y3
	VPADDW       Y2, Y6, Y6
	VPADDW       Y3, Y7, Y7
	LEAQ         (AX)(R10*4), AX
	ADDQ         R9, DX
	DECL         CX
	JNZ          row

	VPHADDD      Y7, Y6, Y6
	VPHADDD      Y6, Y6, Y6
	VEXTRACTI128 $1, Y6, X7
	VPADDD       X7, X6, X6
	VMOVQ        X6, (DI)
	ADDQ         $8, DI
	ADDQ         $32, SI
	ADDQ         $8, R8
	DECQ         BX
	JNZ          cell
	VZEROUPPER
	RET

// These are the sixteenths of the right-hand cell for pixels 0, 1, 4 and 5 of eight, and for 2, 3, 6 and 7.
LANES(earlyShares, $0x00090009, $0x00090009, $0x000b000b, $0x000b000b, $0x00010001, $0x00010001, $0x00030003, $0x00030003)
LANES(lateShares, $0x000d000d, $0x000d000d, $0x000f000f, $0x000f000f, $0x00050005, $0x00050005, $0x00070007, $0x00070007)

// func addHaloAVX2(row []uint32, upper, lower *uint64, down uint64)
TEXT ·addHaloAVX2(SB), NOSPLIT, $0-48
	MOVQ         row_base+0(FP), DI
	MOVQ         row_len+8(FP), CX
	MOVQ         upper+24(FP), SI
	MOVQ         lower+32(FP), DX
	MOVQ         down+40(FP), AX
	VMOVD        AX, X15
	VPBROADCASTW X15, Y15
	VPXOR        Y13, Y13, Y13
	VPCMPEQD     Y12, Y12, Y12

eight:
	VMOVDQU    (SI), Y0
	VMOVDQU    (DX), Y1
	VPSUBW     Y0, Y1, Y1
	VPMULLW    Y15, Y1, Y1
	VPSLLW     $4, Y0, Y0
	VPADDW     Y1, Y0, Y0
	VPERMQ     $0xa5, Y0, Y1           // the right-hand cells
	VPERMQ     $0x50, Y0, Y0           // the left-hand ones
	VPSUBW     Y0, Y1, Y1
	VPSLLW     $4, Y0, Y0
	VPMULLW    earlyShares<>(SB), Y1, Y2
	VPMULLW    lateShares<>(SB), Y1, Y3
	VPADDW     Y0, Y2, Y2
	VPADDW     Y0, Y3, Y3
	VMOVDQU    (DI), Y4
	VPXOR      Y12, Y4, Y5
	VPUNPCKLBW Y13, Y5, Y6
	VPUNPCKHBW Y13, Y5, Y7
	VPMULHUW   Y2, Y6, Y6
	VPMULHUW   Y3, Y7, Y7
	VPACKUSWB  Y7, Y6, Y6
	VPADDB     Y6, Y4, Y4
	VPOR       opaqueBlack<>(SB), Y4, Y4
	VMOVDQU    Y4, (DI)
	ADDQ       $32, DI
	ADDQ       $8, SI
	ADDQ       $8, DX
	SUBQ       $8, CX
	JGT        eight
	VZEROUPPER
	RET

EVERY_LANE(underContrast, $((const_EdgeContrast-1)*0x01010101))
EVERY_LANE(byteOnes, $0x01010101)
EVERY_LANE(towardLater, $(const_towardLater*0x01010101))
EVERY_LANE(towardColumn, $(const_towardColumn*0x01010101))

// These work on unsigned bytes. Y15 is zero and Y14 scratch.

#define APART(a, b, result) \
	VPSUBUSB a, b, Y14 \
	VPSUBUSB b, a, result \
	VPOR     Y14, result, result

#define AT_LEAST(a, b, result) \
	VPMAXUB  a, b, result \
	VPCMPEQB a, result, result

#define BEND(first, second, middle, result) \
	VMOVDQU first, result \
	VPAVGB  second, result, result \
	APART(middle, result, result)

// FOLLOW is the function follow, for a sign of 1 or -1. It needs all ones in Y5 for a level
// edge and in Y6 for the earlier neighbour, the middle in Y7, the least change that ends the edge
// in Y8, and whether the pixel is at least the middle in Y9. It leaves minus the strides.
#define FOLLOW(sign, strides, good, loop) \
	VPXOR     strides, strides, strides \
	VPCMPEQB  Y4, Y4, Y4                 /* where the edge still runs */ \
	VPXOR     good, good, good           /* for now, the last pair's mean */ \
	XORL      BX, BX \
loop: \
	MOVQ      (R11)(BX*8), AX \
	IMULQ     $sign, AX \
	MOVQ      AX, DX \
	IMULQ     R8, DX \
	VMOVDQU   (R10)(AX*1), Y0 \
	VPBLENDVB Y6, (R9)(AX*1), Y0, Y0 \
	VPAVGB    (SI)(AX*1), Y0, Y0 \
	VMOVDQU   1(SI)(DX*1), Y1 \
	VPBLENDVB Y6, -1(SI)(DX*1), Y1, Y1 \
	VPAVGB    (SI)(DX*1), Y1, Y1 \
	VPBLENDVB Y5, Y0, Y1, Y0 \
	VPBLENDVB Y4, Y0, good, good \
	APART(Y7, Y0, Y0) \
	AT_LEAST(Y0, Y8, Y1) \
	VPANDN    Y4, Y1, Y4 \
	VPADDB    Y4, strides, strides \
	INCL      BX \
	CMPL      BX, $6 \
	JLT       loop \
	AT_LEAST(good, Y7, Y0) \
	VPXOR     Y9, Y0, Y0 \
	VPANDN    Y0, Y4, good

// func findEdgesAVX2(codes []uint8, lumas *uint8, stride int)
TEXT ·findEdgesAVX2(SB), NOSPLIT, $0-40
	MOVQ  codes_base+0(FP), DI
	MOVQ  codes_len+8(FP), CX
	MOVQ  lumas+24(FP), SI
	MOVQ  stride+32(FP), R8
	LEAQ  ·EdgeStrides(SB), R11
	VPXOR Y15, Y15, Y15

turn:
	MOVQ     SI, R9
	SUBQ     R8, R9                     // the row above
	LEAQ     (SI)(R8*1), R10            // and below
	VMOVDQU  (SI), Y9
	VMOVDQU  (R9), Y0
	VMOVDQU  (R10), Y1
	VMOVDQU  -1(SI), Y2
	VMOVDQU  1(SI), Y3
	APART(Y9, Y0, Y10)
	APART(Y9, Y1, Y11)
	APART(Y9, Y2, Y12)
	APART(Y9, Y3, Y13)
	VPMAXUB  Y10, Y11, Y4
	VPMAXUB  Y12, Y13, Y5
	VPMAXUB  Y4, Y5, Y4
	VPSUBUSB underContrast<>(SB), Y4, Y4
	VPTEST   Y4, Y4
	JEQ      store

	BEND(-1(R9), -1(R10), Y2, Y4)
	BEND(1(R9), 1(R10), Y3, Y5)
	VPAVGB Y4, Y5, Y4
	BEND(Y0, Y1, Y9, Y5)
	VPAVGB Y4, Y5, Y6                   // the bends across a level edge
	BEND(-1(R9), 1(R9), Y0, Y4)
	BEND(-1(R10), 1(R10), Y1, Y5)
	VPAVGB Y4, Y5, Y4
	BEND(Y2, Y3, Y9, Y5)
	VPAVGB Y4, Y5, Y4                   // and across an upright one
	AT_LEAST(Y6, Y4, Y5)

	VPBLENDVB Y5, Y0, Y2, Y0            // the earlier neighbour
	VPBLENDVB Y5, Y1, Y3, Y1            // the later one
	VPBLENDVB Y5, Y10, Y12, Y10
	VPBLENDVB Y5, Y11, Y13, Y11
	AT_LEAST(Y10, Y11, Y6)
	VPBLENDVB Y6, Y0, Y1, Y0
	VPAVGB    Y9, Y0, Y7
	VPMAXUB   Y10, Y11, Y8              // the contrast
	VPSUBUSB  underContrast<>(SB), Y8, Y2
	VPCMPEQB  Y15, Y2, Y2               // too faint
	VPAVGB    Y15, Y8, Y8
	VPAVGB    Y15, Y8, Y8
	AT_LEAST(Y9, Y7, Y0)
	VMOVDQA   Y0, Y9
	FOLLOW(-1, Y10, Y11, back)
	FOLLOW(1, Y12, Y13, on)

	VPSUBB   Y10, Y15, Y10
	VPSUBB   Y12, Y15, Y12
	VPMINUB  Y10, Y12, Y0
	VPMAXUB  Y10, Y12, Y1
	VPCMPEQB Y0, Y10, Y10
	VPCMPEQB Y0, Y12, Y12
	VPAND    Y10, Y11, Y11
	VPAND    Y12, Y13, Y13
	VPOR     Y11, Y13, Y4
	VPANDN   Y4, Y2, Y4                 // those that get a code
	VPADDB   byteOnes<>(SB), Y0, Y0
	VPSLLW   $3, Y1, Y1
	VPANDN   towardColumn<>(SB), Y5, Y5
	VPANDN   towardLater<>(SB), Y6, Y6
	VPOR     Y1, Y0, Y0
	VPOR     Y5, Y6, Y6
	VPOR     Y6, Y0, Y0
	VPAND    Y0, Y4, Y4

store:
	VMOVDQU Y4, (DI)
	ADDQ    $32, DI
	ADDQ    $32, SI
	SUBQ    $32, CX
	JGT     turn
	VZEROUPPER
	RET
