//go:build !purego

#include "textflag.h"
#include "go_asm.h"
#include "lanes_amd64.h"
#include "texel_amd64.h"
#include "relight_amd64.h"

LANES(counting, $0.0, $1.0, $2.0, $3.0, $4.0, $5.0, $6.0, $7.0)
EVERY_LANE(one, $1.0)
EVERY_LANE(lowByte, $0xff)
EVERY_LANE(opaqueBlack, $0xff000000)
EVERY_LANE(halves, $0x00800080)
EVERY_LANE(perFull, $0x01010101)

// interleave turns four reds, four greens, four blues and four alphas into four pixels.
LANES(interleave, $0x0c080400, $0x0d090501, $0x0e0a0602, $0x0f0b0703, $0x0c080400, $0x0d090501, $0x0e0a0602, $0x0f0b0703)

// These macros use the registers of texel_amd64.h. Y3 is the texels.

// TIMES_TEXEL multiplies by the low byte of Y3, and shifts the next one in.
#define TIMES_TEXEL(result) \
	VPAND     lowByte<>(SB), Y3, Y10 \
	VCVTDQ2PS Y10, Y10 \
	VMULPS    Y10, result, result \
	VPSRLD    $8, Y3, Y3

#define ROUND(result) VCVTPS2DQ result, result

// FOG_AT is surface.fogAt. It leaves the fog in Y4, and 1 less that in Y5.
#define FOG_AT \
	VBROADCASTSS shading_fogSlope(R11), Y4 \
	VMULPS       Y2, Y4, Y4 \
	VBROADCASTSS shading_fogOffset(R11), Y10 \
	VADDPS       Y10, Y4, Y4 \
	VMAXPS       Y13, Y4, Y4 \
	VBROADCASTSS shading_fogMost(R11), Y10 \
	VMINPS       Y10, Y4, Y4 \
	VSUBPS       Y4, Y14, Y5

#define UNLIT(field, result) \
	PLANE(field, result) \
	VMULPS Y2, result, result \
	TIMES_TEXEL(result)

#define FOGGED(fogField, channel) \
	VMULPS Y5, channel, channel \
	PLUS_TIMES(fogField(R11), Y4, channel) \
	ROUND(channel)

// PACK makes pixels in Y6, and clamps each channel as it does.
#define PACK(alphas) \
	VPACKSSDW Y7, Y6, Y6 \
	VPACKSSDW alphas, Y8, Y8 \
	VPACKUSWB Y8, Y6, Y6 \
	VPSHUFB   interleave<>(SB), Y6, Y6

// These wait on the stack while the light needs their registers.
#define ROW 0(SP)
#define ALPHA 32(SP)
#define GLOW 64(SP)

// func shadeAVX2(pixels, owners *uint32, surfaces *surface, tiles *lightSet, first, end, y int)
//
// Each turn shades eight pixels from the surface that owns the first of them,
// and moves on by as many as it really owns. Later turns paint over the rest.
TEXT ·shadeAVX2(SB), NOSPLIT, $192-56
	MOVQ         pixels+0(FP), DI
	MOVQ         owners+8(FP), R8
	MOVQ         surfaces+16(FP), SI
	MOVQ         first+32(FP), AX
	MOVQ         end+40(FP), R9
	MOVQ         y+48(FP), BX
	VMOVD        BX, X15
	VPBROADCASTD X15, Y15
	VCVTDQ2PS    Y15, Y15
	VMOVUPS      Y15, ROW
	VMOVUPS      one<>(SB), Y14
	VXORPS       Y13, Y13, Y13

turn:
	MOVL         (R8)(AX*4), BX
	IMUL3Q       $surface__size, BX, BX
	ADDQ         SI, BX
	MOVQ         surface_shading(BX), R11
	VPBROADCASTD (R8)(AX*4), Y0
	VPCMPEQD     (R8)(AX*4), Y0, Y0
	VMOVMSKPS    Y0, CX
	INCL         CX
	TZCNTL       CX, CX                 // how many pixels in a row have this owner

	VMOVD        AX, X0
	VPBROADCASTD X0, Y0
	VCVTDQ2PS    Y0, Y0
	VBROADCASTSS surface_x(BX), Y10
	VSUBPS       Y10, Y0, Y0
	VADDPS       counting<>(SB), Y0, Y0
	VBROADCASTSS surface_y(BX), Y10
	VSUBPS       Y10, Y15, Y1
	PLANE(surface_nearness, Y2)
	VDIVPS       Y2, Y14, Y2

	VPCMPEQD Y3, Y3, Y3
	MOVQ     shading_texels(R11), R12
	TESTQ    R12, R12
	JZ       colour
	CMPB     shading_filtered(R11), $0
	JNE      filtered
	TEXEL

sampled:
	// The next rows of pixels will want the texels above or below these, which are seldom in the cache.
	MOVL       (PLACES+4*7)(SP), R14
	LEAQ       (R12)(R14*4), R14
	MOVL       shading_stride(R11), DX
	PREFETCHT0 (R14)(DX*8)
	NEGQ       DX
	PREFETCHT0 (R14)(DX*8)

colour:
	UNLIT(surface_red, Y6)
	UNLIT(surface_green, Y7)
	UNLIT(surface_blue, Y8)
	CMPB shading_lit(R11), $0
	JNE  lit
	FOG_AT
	FOGGED(shading_fogRed, Y6)
	FOGGED(shading_fogGreen, Y7)
	FOGGED(shading_fogBlue, Y8)
	PACK(Y13)
	CMPB      shading_seeThrough(R11), $0
	JNE       premultiply
	VPOR      opaqueBlack<>(SB), Y6, Y6

store:
	VMOVDQU Y6, (DI)(AX*4)
	ADDQ    CX, AX
	CMPQ    AX, R9
	JLT     turn
	VZEROUPPER
	RET

premultiply:
	UNLIT(surface_alpha, Y9)

withAlpha:
	ROUND(Y9)
	VPMAXSD      Y13, Y9, Y9
	VPMINSD      lowByte<>(SB), Y9, Y9
	VPSLLD       $16, Y9, Y10
	VPOR         Y10, Y9, Y9            // the alpha, in both halves of each lane
	VPBROADCASTD shading_cover(R11), Y10
	VPOR         Y10, Y6, Y6
	VPSRLW       $8, Y6, Y7             // green and cover
	VPSLLW       $8, Y6, Y6
	VPSRLW       $8, Y6, Y6             // red and blue
	DIM(Y9, Y6)
	DIM(Y9, Y7)
	VPSLLW       $8, Y7, Y7
	VPOR         Y7, Y6, Y6
	JMP          store

filtered:
	FILTERED
	JMP sampled

// This is surface.shadeLitRun.
lit:
	CMPB    shading_seeThrough(R11), $0
	JEQ     place
	UNLIT(surface_alpha, Y9)
	VMOVUPS Y9, ALPHA

place:
	VBROADCASTSS shading_glow(R11), Y10
	VMOVUPS      Y10, GLOW
	MOVQ         shading_lighting(R11), R13
	MOVQ         tiles+24(FP), R10
	MOVQ         AX, DX
	SHRQ         $const_tileShift, DX
	MOVQ         (R10)(DX*8), R10
	ANDQ         shading_lights(R11), R10
	TESTQ        $~const_gloomy, R10
	JNZ          placed
	CMPB         shading_glossy(R11), $0
	JEQ          gloom                   // nothing that is left depends on the place

placed:
	VBROADCASTSS surface_x(BX), Y10
	VADDPS       Y10, Y0, Y0
	TIMES(lighting_rayPerX(R13), Y0, Y0)
	TIMES(lighting_rayPerY(R13), Y15, Y1)
	VBROADCASTSS lighting_rayX(R13), Y3
	VBROADCASTSS lighting_rayY(R13), Y4
	VADDPS       Y3, Y0, Y0
	VADDPS       Y4, Y1, Y1
	VMULPS       Y2, Y0, Y0
	VMULPS       Y2, Y1, Y1

	MOVQ R10, DX
	SHRQ $const_firstShadow, DX
	JZ   sheen
	SHADOWS

sheen:
	CMPB shading_glossy(R11), $0
	JEQ  gloom
	SHEEN

gloom:
	VBROADCASTSS shading_gloom(R11), Y11
	MOVL         R10, DX
	ANDL         $const_allGlades, DX
	JNZ          glades
	TESTL        $const_gloomy, R10
	JEQ          lamps
	XORL         R14, R14                // whether there is a front

drain:
	VMULPS redShare<>(SB), Y6, Y3
	VMULPS greenShare<>(SB), Y7, Y10
	VADDPS Y10, Y3, Y3
	VMULPS blueShare<>(SB), Y8, Y10
	VADDPS Y10, Y3, Y3
	DRAIN(0, Y6)
	DRAIN(4, Y7)
	DRAIN(8, Y8)
	TESTL  R14, R14
	JZ     lamps

	VADDPS  frontFloor<>(SB), Y3, Y3
	VMULPS  Y15, Y3, Y3
	PLUS_TIMES((Light_Front+0)(R13), Y3, Y6)
	PLUS_TIMES((Light_Front+4)(R13), Y3, Y7)
	PLUS_TIMES((Light_Front+8)(R13), Y3, Y8)
	TIMES(lighting_frontGlow(R13), Y15, Y15)
	VADDPS  GLOW, Y15, Y15
	VMOVUPS Y15, GLOW

lamps:
	SHRQ $const_firstLamp, R10
	MOVL R10, DX
	ANDL $const_allLamps, DX
	JZ   fog
	LAMPS

fog:
	VMOVUPS ROW, Y15
	FOG_AT
	FOGGED(shading_fogRed, Y6)
	FOGGED(shading_fogGreen, Y7)
	FOGGED(shading_fogBlue, Y8)
	CMPB    shading_seeThrough(R11), $0
	JNE     litSeeThrough
	VMULPS  GLOW, Y5, Y5
	VMOVUPS full<>(SB), Y9
	VSUBPS  Y5, Y9, Y9
	ROUND(Y9)
	PACK(Y9)
	JMP     store

litSeeThrough:
	PACK(Y13)
	VMOVUPS ALPHA, Y9
	JMP     withAlpha

glades:
	VXORPS    Y11, Y11, Y11
	VXORPS    Y15, Y15, Y15
	GLADES
	VADDPS    Y11, Y11, Y3
	VMOVUPS   three<>(SB), Y4
	VSUBPS    Y3, Y4, Y3
	VMULPS    Y11, Y11, Y11
	VMULPS    Y3, Y11, Y11
	VSUBPS    Y11, Y14, Y11
	TIMES(shading_gloom(R11), Y11, Y11)
	VCMPPS    $GREATER, Y13, Y15, Y3
	VMOVMSKPS Y3, R14
	JMP       drain
