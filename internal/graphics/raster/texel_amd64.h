// Shared by the AVX2 loops that read a surface. BX is the surface and R11 its
// shading; Y0 and Y1 are x and y from its first corner, Y2 is the distance and
// Y13 zero. Y10 is scratch.

EVERY_LANE(exponentBias, $127)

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

// TEXEL is surface.mipLevel and surface.texel, for the texels at R12. It needs
// all ones in Y3, and leaves the result there. It overwrites Y4 to Y6.
#define TEXEL \
	VBROADCASTSS surface_footprint(BX), Y4 \
	VMULPS       Y2, Y4, Y4 \
	VMULPS       Y2, Y4, Y4 \
	VMULPS       Y2, Y4, Y4 \
	VPSRAD       $23, Y4, Y4 \
	VPSUBD       exponentBias<>(SB), Y4, Y4 \
	VPSRAD       $1, Y4, Y4 \
	VPMAXSD      Y13, Y4, Y4 \
	VPBROADCASTD shading_lastLevel(R11), Y10 \
	VPMINSD      Y10, Y4, Y4                 /* the mip level */ \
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
	VPCMPEQD     Y10, Y10, Y10 \
	VPGATHERDD   Y10, (R12)(Y5*4), Y3
