// Shared by the AVX2 loops. Go's assembler puts the destination last, so
// VSUBPS b, a, c is c = a - b, and VCMPPS $GREATER, b, a, c is c = a > b.

#define NOT_AT_LEAST 0x19
#define NOT_AT_MOST 0x16
#define GREATER 0x1e

// EVERY_LANE defines a vector with one 32-bit value in all eight lanes.
#define EVERY_LANE(name, value) LANES(name, value, value, value, value, value, value, value, value)

#define LANES(name, v0, v1, v2, v3, v4, v5, v6, v7) \
	DATA name<>+0(SB)/4, v0 \
	DATA name<>+4(SB)/4, v1 \
	DATA name<>+8(SB)/4, v2 \
	DATA name<>+12(SB)/4, v3 \
	DATA name<>+16(SB)/4, v4 \
	DATA name<>+20(SB)/4, v5 \
	DATA name<>+24(SB)/4, v6 \
	DATA name<>+28(SB)/4, v7 \
	GLOBL name<>(SB), RODATA|NOPTR, $32

// DIM is the function dim, on 16-bit channels. A file that uses it defines
// halves, which is 128 in each, and perFull, which is 257.
#define DIM(alphas, channels) \
	VPMULLW  alphas, channels, channels \
	VPADDW   halves<>(SB), channels, channels \
	VPMULHUW perFull<>(SB), channels, channels
