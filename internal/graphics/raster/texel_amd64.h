// Shared by the AVX2 loops that read a surface. BX is the surface and R11 its
// shading; Y0 and Y1 are x and y from its first corner, Y2 is the distance and
// Y13 zero. Y10, R14 and the 64 bytes at PLACES are scratch.

EVERY_LANE(exponentBias, $127)

#define PLACES 128

// Texels are fetched one by one, because most processors take longer over their own gather instructions.
#define FETCH(broadcast, i, lanes, result) \
	MOVL      (PLACES+4*i)(SP), R14 \
	broadcast (R12)(R14*4), Y10 \
	VPBLENDD  $lanes, Y10, result, result

#define FETCH_FIRST(broadcast, i, result) \
	MOVL      (PLACES+4*i)(SP), R14 \
	broadcast (R12)(R14*4), result

#define PLANE(field, result) \
	VBROADCASTSS (field+plane_perY)(BX), result \
	VMULPS       Y1, result, result \
	VBROADCASTSS (field+plane_origin)(BX), Y10 \
	VADDPS       result, Y10, result \
	VBROADCASTSS (field+plane_perX)(BX), Y10 \
	VMULPS       Y0, Y10, Y10 \
	VADDPS       Y10, result, result

#define TEXEL_INDEX(field, result) \
	PLANE(field, result) \
	VMULPS     Y2, result, result \
	VCVTTPS2DQ result, result

// MIP_LEVEL is surface.mipLevel. It leaves the result in Y4.
#define MIP_LEVEL \
	VBROADCASTSS surface_footprint(BX), Y4 \
	VMULPS       Y2, Y4, Y4 \
	VMULPS       Y2, Y4, Y4 \
	VMULPS       Y2, Y4, Y4 \
	VPSRAD       $23, Y4, Y4 \
	VPSUBD       exponentBias<>(SB), Y4, Y4 \
	VPSRAD       $1, Y4, Y4 \
	VPMAXSD      Y13, Y4, Y4 \
	VPBROADCASTD shading_lastLevel(R11), Y10 \
	VPMINSD      Y10, Y4, Y4

// TEXEL is surface.texel, for the texels at R12. It needs all ones in Y3, and
// leaves the result there. It overwrites Y4 to Y6.
#define TEXEL \
	MIP_LEVEL \
	TEXEL_INDEX(surface_u, Y5) \
	VPBROADCASTD shading_widthMask(R11), Y10 \
	VPAND        Y10, Y5, Y5 \
	VPSRLVD      Y4, Y5, Y5                  /* the column */ \
	TEXEL_INDEX(surface_v, Y6) \
	VPBROADCASTD shading_heightMask(R11), Y10 \
	VPAND        Y10, Y6, Y6 \
	VPSRLVD      Y4, Y6, Y6 \
	VPSUBD       Y3, Y10, Y10 \
	VPADDD       Y10, Y10, Y10               /* twice the height */ \
	VPADDD       Y10, Y6, Y6 \
	VPSRLVD      Y4, Y10, Y10 \
	VPSUBD       Y10, Y6, Y6                 /* the row */ \
	VPBROADCASTD shading_stride(R11), Y10 \
	VPMADDWD     Y10, Y6, Y6                 /* both fit in 15 bits */ \
	VPADDD       Y6, Y5, Y5 \
	VMOVDQU      Y5, PLACES(SP) \
	FETCH_FIRST(VPBROADCASTD, 0, Y3) \
	FETCH(VPBROADCASTD, 1, 0x02, Y3) \
	FETCH(VPBROADCASTD, 2, 0x04, Y3) \
	FETCH(VPBROADCASTD, 3, 0x08, Y3) \
	FETCH(VPBROADCASTD, 4, 0x10, Y3) \
	FETCH(VPBROADCASTD, 5, 0x20, Y3) \
	FETCH(VPBROADCASTD, 6, 0x40, Y3) \
	FETCH(VPBROADCASTD, 7, 0x80, Y3)

EVERY_LANE(texelSteps, $64.0)
EVERY_LANE(wholeSteps, $const_texelSteps)
EVERY_LANE(halfSteps, $(const_texelSteps/2))
EVERY_LANE(stepMask, $(const_texelSteps-1))
EVERY_LANE(perSteps, $0x02000200) // for VPMULHRSW, which then divides by texelSteps and rounds
EVERY_LANE(weightPairs, $0x00ff00ff)
EVERY_LANE(firstWeights, $(const_texelSteps*0x00010001))
EVERY_LANE(half, $0.5)
EVERY_LANE(eight, $8.0)
EVERY_LANE(sixteen, $16.0)
EVERY_LANE(magnitude, $0x7fffffff)

// sideBySide puts each channel of a texel next to that of its neighbour.
LANES(sideBySide, $0x05010400, $0x07030602, $0x0d090c08, $0x0f0b0e0a, $0x05010400, $0x07030602, $0x0d090c08, $0x0f0b0e0a)

// WAVE is the function wave of a coordinate, times the ripple's size. It overwrites Y3.
#define WAVE(coordinate, waves, size, result) \
	VBROADCASTSS (shading_ripple+waves)(R11), result \
	VMULPS       coordinate, result, result \
	VBROADCASTSS (shading_ripple+ripple_phase)(R11), Y10 \
	VADDPS       Y10, result, result \
	VROUNDPS     $9, result, Y10 \
	VSUBPS       Y10, result, result \
	VSUBPS       half<>(SB), result, result \
	VANDPS       magnitude<>(SB), result, Y10 \
	VMULPS       sixteen<>(SB), Y10, Y10 \
	VMOVUPS      eight<>(SB), Y3 \
	VSUBPS       Y10, Y3, Y10 \
	VMULPS       Y10, result, result \
	VBROADCASTSS (shading_ripple+size)(R11), Y10 \
	VMULPS       Y10, result, result

// IN_STEPS turns a coordinate into its texel at the mip level in Y4, and the weights of that texel and the next, twice over.
#define IN_STEPS(coordinate, texel) \
	VMULPS     texelSteps<>(SB), coordinate, coordinate \
	VCVTTPS2DQ coordinate, coordinate \
	VPSRAVD    Y4, coordinate, coordinate \
	VPSUBD     halfSteps<>(SB), coordinate, coordinate \
	VPSRAD     $const_texelBits, coordinate, texel \
	VPAND      stepMask<>(SB), coordinate, coordinate \
	VPMULLD    weightPairs<>(SB), coordinate, coordinate \
	VPADDD     firstWeights<>(SB), coordinate, coordinate

// ROW_STARTS turns rows into places in the texture, and stores them from the i-th on.
#define ROW_STARTS(rows, i) \
	VPAND    Y9, rows, rows \
	VPADDD   Y11, rows, rows \
	VPMADDWD Y10, rows, rows \
	VPADDD   Y7, rows, rows \
	VMOVDQU  rows, (PLACES+4*i)(SP)

// ALONG_ROW mixes the texels at places i, i+1, i+4 and i+5 with their neighbours, by the weights given.
#define ALONG_ROW(i, weights, result) \
	FETCH_FIRST(VPBROADCASTQ, i, result) \
	FETCH(VPBROADCASTQ, (i+1), 0x0c, result) \
	FETCH(VPBROADCASTQ, (i+4), 0x30, result) \
	FETCH(VPBROADCASTQ, (i+5), 0xc0, result) \
	VPSHUFB    sideBySide<>(SB), result, result \
	VPMADDUBSW weights, result, result \
	VPMULHRSW  perSteps<>(SB), result, result

// FOUR_PIXELS filters pixels i, i+1, i+4 and i+5, and leaves 16 bits for each channel.
#define FOUR_PIXELS(i, unpack, result) \
	unpack     Y5, Y5, Y4 \
	ALONG_ROW(i, Y4, result) \
	ALONG_ROW((i+8), Y4, Y11) \
	VPSLLW     $8, Y11, Y11 \
	VPOR       Y11, result, result \
	unpack     Y6, Y6, Y4 \
	VPMADDUBSW Y4, result, result \
	VPMULHRSW  perSteps<>(SB), result, result

// FILTERED is surface.sample with a filter. It leaves the result in Y3, and overwrites Y4 to Y11.
#define FILTERED \
	MIP_LEVEL \
	PLANE(surface_u, Y5) \
	VMULPS       Y2, Y5, Y5 \
	PLANE(surface_v, Y6) \
	VMULPS       Y2, Y6, Y6 \
	CMPL         (shading_ripple+ripple_sizeU)(R11), $0 \
	JEQ          still \
	WAVE(Y6, ripple_wavesV, ripple_sizeU, Y7) \
	WAVE(Y5, ripple_wavesU, ripple_sizeV, Y8) \
	VADDPS       Y7, Y5, Y5 \
	VADDPS       Y8, Y6, Y6 \
still: \
	IN_STEPS(Y5, Y7) \
	IN_STEPS(Y6, Y8) \
	VPBROADCASTD shading_widthMask(R11), Y10 \
	VPSRLVD      Y4, Y10, Y10 \
	VPAND        Y10, Y7, Y7                 /* the column */ \
	VPCMPEQD     Y3, Y3, Y3 \
	VPBROADCASTD shading_heightMask(R11), Y9 \
	VPSUBD       Y3, Y9, Y11 \
	VPADDD       Y11, Y11, Y11 \
	VPSRLVD      Y4, Y11, Y10 \
	VPSUBD       Y10, Y11, Y11               /* the level's first row */ \
	VPSRLVD      Y4, Y9, Y9 \
	VPSUBD       Y3, Y8, Y3                  /* the row below */ \
	VPBROADCASTD shading_stride(R11), Y10 \
	ROW_STARTS(Y8, 0) \
	ROW_STARTS(Y3, 8) \
	FOUR_PIXELS(0, VPUNPCKLDQ, Y7) \
	FOUR_PIXELS(2, VPUNPCKHDQ, Y9) \
	VPACKUSWB    Y9, Y7, Y3
