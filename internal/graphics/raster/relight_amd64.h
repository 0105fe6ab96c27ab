// The parts of surface.relight, for shade_amd64.s. Y0 to Y2 are the place, Y6 to Y8 the
// colour, Y13 zero and Y14 one. R13 is the lighting, and R10 the lightSet. Y10 is scratch.

EVERY_LANE(three, $3.0)
EVERY_LANE(full, $255.0)
EVERY_LANE(perLevel, $0x3b808081) // 1/255
EVERY_LANE(evenBytes, $0x00ff00ff)

// The assembler cannot read Go's fractions. A test holds the two loops to the same bytes.
EVERY_LANE(redShare, $0.3)
EVERY_LANE(greenShare, $0.58)
EVERY_LANE(blueShare, $0.12)
EVERY_LANE(frontRise, $10.0)
EVERY_LANE(frontFloor, $63.75)
EVERY_LANE(lampWrap, $0.6)
EVERY_LANE(leastGain, $-0.4)
EVERY_LANE(slantSheen, $204.0)
EVERY_LANE(sunSheen, $0.00980392156862745)
EVERY_LANE(perFilterStep, $0.000244140625)
EVERY_LANE(perWholeCover, $9.574142156862745e-07)

#define TIMES(address, value, result) \
	VBROADCASTSS address, Y10 \
	VMULPS       Y10, value, result

#define PLUS_TIMES(address, value, sum) \
	TIMES(address, value, Y10) \
	VADDPS Y10, sum, sum

// DOT multiplies three vectors by the three floats at offset(base), and adds them up.
#define DOT(offset, base, x, y, z, result) \
	TIMES((offset)(base), x, result) \
	PLUS_TIMES((offset+4)(base), y, result) \
	PLUS_TIMES((offset+8)(base), z, result)

#define ABOVE(plane, result) \
	DOT(plane, R12, Y0, Y1, Y2, result) \
	VBROADCASTSS (plane+12)(R12), Y10 \
	VADDPS       Y10, result, result

#define SQUARED(x, y, z, result) \
	VMULPS x, x, result \
	VMULPS y, y, Y10 \
	VADDPS Y10, result, result \
	VMULPS z, z, Y10 \
	VADDPS Y10, result, result

#define UNIT(value) \
	VMAXPS Y13, value, value \
	VMINPS Y14, value, value

// TO_CENTRE sets Y3 to Y5 to the way to the centre of the ball at R12, and Y9 to its square.
#define TO_CENTRE \
	VBROADCASTSS (Ball_Center+0)(R12), Y3 \
	VBROADCASTSS (Ball_Center+4)(R12), Y4 \
	VBROADCASTSS (Ball_Center+8)(R12), Y5 \
	VSUBPS       Y0, Y3, Y3 \
	VSUBPS       Y1, Y4, Y4 \
	VSUBPS       Y2, Y5, Y5 \
	SQUARED(Y3, Y4, Y5, Y9)

// NEXT takes the lowest bit out of DX, and points R12 at that member of a list.
#define NEXT(list, size) \
	TZCNTL DX, R12 \
	BTRL   R12, DX \
	IMUL3Q $size, R12, R12 \
	ADDQ   list(R13), R12

#define DIM_BY(offset, channel) \
	TIMES((Light_Dimming+offset)(R13), Y12, Y10) \
	VSUBPS Y10, Y14, Y10 \
	VMULPS Y10, channel, channel

// FILTER_PAIRS mixes the low bytes of each half of two texels, by the weights in Y3, Y4 and Y9.
#define FILTER_PAIRS(upper, lower) \
	VPMULLW   Y9, upper, upper \
	VPMULLW   Y4, lower, lower \
	VPADDW    lower, upper, upper \
	VPMADDWD  Y3, upper, upper \
	VCVTDQ2PS upper, upper

// SHADOWS is Light.shadeAt for the shadows in DX, and dims the colour. It borrows Y15.
#define SHADOWS \
	VXORPS       Y12, Y12, Y12 \
shadow: \
	NEXT(Light_Shadows, Shadow__size) \
	ABOVE(Shadow_Across, Y3) \
	ABOVE(Shadow_Down, Y4) \
	VBROADCASTSS Shadow_LastColumn(R12), Y5 \
	VBROADCASTSS Shadow_LastRow(R12), Y9 \
	VSUBPS       Y3, Y5, Y5 \
	VSUBPS       Y4, Y9, Y9 \
	VMINPS       Y3, Y5, Y5 \
	VMINPS       Y4, Y9, Y9 \
	VCMPPS       $GREATER, Y13, Y5, Y5 \
	VCMPPS       $GREATER, Y13, Y9, Y9 \
	VANDPS       Y9, Y5, Y5 \
	VTESTPS      Y5, Y5 \
	JEQ          shadowDone \
	VMULPS       texelSteps<>(SB), Y3, Y3 \
	VMULPS       texelSteps<>(SB), Y4, Y4 \
	VCVTTPS2DQ   Y3, Y3 \
	VCVTTPS2DQ   Y4, Y4 \
	VPAND        Y5, Y3, Y3                    /* those outside read the empty corner */ \
	VPAND        Y5, Y4, Y4 \
	VBROADCASTSS Shadow_Top(R12), Y9 \
	VCVTTPS2DQ   Y9, Y9 \
	VPSRLD       $const_texelBits, Y4, Y5 \
	VPADDD       Y5, Y9, Y9 \
	VPSLLD       $7, Y9, Y9                    /* times ShadowSide */ \
	VPSRLD       $const_texelBits, Y3, Y5 \
	VPADDD       Y5, Y9, Y9 \
	MOVQ         Light_ShadowMaps(R13), R14 \
	VPCMPEQD     Y10, Y10, Y10 \
	VPXOR        Y5, Y5, Y5 \
	VPGATHERDD   Y10, (R14)(Y9*4), Y5 \
	VPCMPEQD     Y10, Y10, Y10 \
	VPXOR        Y11, Y11, Y11 \
	VPGATHERDD   Y10, (4*const_ShadowSide)(R14)(Y9*4), Y11 \
	VPAND        stepMask<>(SB), Y3, Y3 \
	VPSLLD       $16, Y3, Y10 \
	VPSUBD       Y3, Y10, Y3 \
	VPADDD       wholeSteps<>(SB), Y3, Y3      /* the left texel's weight, and the right one's */ \
	VPAND        stepMask<>(SB), Y4, Y4 \
	VPSLLD       $16, Y4, Y10 \
	VPOR         Y10, Y4, Y4 \
	VPBROADCASTW wholeSteps<>(SB), Y9 \
	VPSUBW       Y4, Y9, Y9 \
	VPAND        evenBytes<>(SB), Y5, Y15 \
	VPAND        evenBytes<>(SB), Y11, Y10 \
	FILTER_PAIRS(Y15, Y10) \
	VPSRLW       $8, Y5, Y5 \
	VPSRLW       $8, Y11, Y11 \
	FILTER_PAIRS(Y5, Y11) \
	VMULPS       perWholeCover<>(SB), Y15, Y15 /* the cover */ \
	VMULPS       perFilterStep<>(SB), Y5, Y5   /* the start */ \
	ABOVE(Shadow_Depth, Y3) \
	VMULPS       Y15, Y3, Y4 \
	VSUBPS       Y5, Y4, Y4 \
	TIMES(Shadow_Contact(R12), Y4, Y4) \
	VMINPS       Y15, Y4, Y4 \
	VBROADCASTSS Shadow_End(R12), Y5 \
	VSUBPS       Y3, Y5, Y5 \
	TIMES(Shadow_Fade(R12), Y5, Y5) \
	UNIT(Y5) \
	VMULPS       Y5, Y4, Y4 \
	TIMES(Shadow_Strength(R12), Y4, Y4) \
	VMAXPS       Y12, Y4, Y12 \
shadowDone: \
	TESTL        DX, DX \
	JNZ          shadow \
	TIMES((surface_facing+facing_sunny)(BX), Y12, Y12) \
	DIM_BY(0, Y6) \
	DIM_BY(4, Y7) \
	DIM_BY(8, Y8)

// SHEEN is surface.sheenAt, and adds that to the colour.
#define SHEEN \
	SQUARED(Y0, Y1, Y2, Y9) \
	VSQRTPS Y9, Y9 \
	VDIVPS  Y9, Y14, Y9 \
	TIMES((surface_facing+facing_eyeHeight)(BX), Y9, Y3) \
	VSUBPS  Y3, Y14, Y3 \
	VMULPS  Y3, Y3, Y3 \
	VMULPS  Y3, Y3, Y3 \
	VMULPS  slantSheen<>(SB), Y3, Y3 \
	DOT(surface_facing+facing_mirrored, BX, Y0, Y1, Y2, Y4) \
	VMULPS  Y9, Y4, Y4 \
	VMAXPS  half<>(SB), Y4, Y4 \
	VMULPS  Y4, Y4, Y4 \
	VMULPS  Y4, Y4, Y4 \
	VMULPS  Y4, Y4, Y4 \
	VMULPS  Y4, Y4, Y4 \
	VMULPS  Y4, Y4, Y4 \
	VMULPS  Y7, Y4, Y4 \
	VMULPS  Y7, Y4, Y4 \
	VMULPS  sunSheen<>(SB), Y4, Y4 \
	VADDPS  Y4, Y3, Y3 \
	PLUS_TIMES((shading_sheen+0)(R11), Y3, Y6) \
	PLUS_TIMES((shading_sheen+4)(R11), Y3, Y7) \
	PLUS_TIMES((shading_sheen+8)(R11), Y3, Y8)

// GLADES is Light.gladesAt for the glades in DX. It raises the clearing in Y11 and the front in Y15.
#define GLADES \
glade: \
	NEXT(Light_Glades, Glade__size) \
	TO_CENTRE \
	VSQRTPS      Y9, Y9 \
	VBROADCASTSS Ball_Radius(R12), Y3 \
	VSUBPS       Y9, Y3, Y3 \
	TIMES(Glade_Steepness(R12), Y3, Y3) \
	UNIT(Y3) \
	VMAXPS       Y11, Y3, Y11 \
	CMPL         Glade_Front(R12), $0 \
	JEQ          gladeDone \
	VSUBPS       Y3, Y14, Y4 \
	VMULPS       frontRise<>(SB), Y3, Y3 \
	VMINPS       Y14, Y3, Y3 \
	VMULPS       Y4, Y3, Y3 \
	VMULPS       Y4, Y3, Y3 \
	VMULPS       Y4, Y3, Y3 \
	TIMES(Glade_Front(R12), Y3, Y3) \
	VMAXPS       Y15, Y3, Y15 \
gladeDone: \
	TESTL        DX, DX \
	JNZ          glade

// DRAIN needs the grey in Y3 and the share drained in Y11.
#define DRAIN(offset, channel) \
	TIMES((Light_Tint+offset)(R13), Y3, Y10) \
	VSUBPS channel, Y10, Y10 \
	VMULPS Y11, Y10, Y10 \
	VADDPS Y10, channel, channel

#define BRIGHTEN(gain, channel) \
	VMAXPS Y13, gain, Y10 \
	VMULPS channel, Y10, Y10 \
	VMULPS perLevel<>(SB), Y10, Y10 \
	VADDPS Y14, Y10, Y10 \
	VMAXPS leastGain<>(SB), gain, gain \
	VADDPS Y14, gain, gain \
	VMULPS gain, channel, channel \
	VDIVPS Y10, channel, channel

// LAMPS is gainAt for the lamps in DX, and brightens the colour. It borrows Y15.
#define LAMPS \
	VXORPS  Y11, Y11, Y11 \
	VXORPS  Y12, Y12, Y12 \
	VXORPS  Y15, Y15, Y15 \
	XORL    R14, R14                      /* how many lamps reach these pixels */ \
lamp: \
	NEXT(Light_Lamps, Lamp__size) \
	TO_CENTRE \
	DOT(surface_facing+facing_normal, BX, Y3, Y4, Y5, Y3) \
	TIMES(Lamp_Falloff(R12), Y9, Y4) \
	VSUBPS  Y14, Y4, Y5 \
	VTESTPS Y5, Y5 \
	JEQ     lampDone \
	INCL    R14 \
	VSUBPS  Y4, Y14, Y4 \
	VMAXPS  Y13, Y4, Y4 \
	VSQRTPS Y9, Y9 \
	VDIVPS  Y9, Y3, Y3 \
	VADDPS  lampWrap<>(SB), Y3, Y3 \
	UNIT(Y3) \
	VMULPS  Y4, Y3, Y3 \
	VMULPS  Y4, Y3, Y3 \
	VMULPS  Y4, Y3, Y3 \
	PLUS_TIMES((Lamp_Gain+0)(R12), Y3, Y11) \
	PLUS_TIMES((Lamp_Gain+4)(R12), Y3, Y12) \
	PLUS_TIMES((Lamp_Gain+8)(R12), Y3, Y15) \
lampDone: \
	TESTL   DX, DX \
	JNZ     lamp \
	TESTL   R14, R14 \
	JZ      lampsDone \
	BRIGHTEN(Y11, Y6) \
	BRIGHTEN(Y12, Y7) \
	BRIGHTEN(Y15, Y8) \
lampsDone:
