#include "textflag.h"

// A vector is 256 bytes, which Y0 to Y7 hold. PARTS is neural.Parts.
#define PARTS 19

#define FIRST_HALF(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3)
#define SECOND_HALF(op) op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)
#define ALL(op) FIRST_HALF(op); SECOND_HALF(op)

// AX = &table[keys[CX]], for the table in SI and the keys in BX.
#define FIND_VECTOR MOVL (BX)(CX*4), AX; SHLQ $8, AX; ADDQ SI, AX

#define CLEAR(at, y) VXORPS y, y, y
#define ADD(at, y) VADDPS at(AX), y, y
#define RAISE(at, y) VMAXPS Y8, y, y; VMOVUPS y, at(DI); VFMADD231PS y, y, Y9
#define LOWER(at, y) VMAXPS Y8, y, y; VSUBPS y, Y8, Y11; VMOVUPS Y11, at(DI); VFMADD231PS y, y, Y10
#define LOAD(at, y) VMOVUPS at(DI), y
#define STEP(at, y) VMOVUPS at(AX), Y9; VFMADD231PS Y8, y, Y9; VMOVUPS Y9, at(AX)

TEXT ·activateAVX2(SB), NOSPLIT, $0-28
	MOVQ table+0(FP), SI
	MOVQ keys+8(FP), BX
	MOVQ active+16(FP), DI
	ALL(CLEAR)
	XORL CX, CX

add:
	FIND_VECTOR
	ALL(ADD)
	INCL CX
	CMPL CX, $PARTS
	JLT  add

	CLEAR(0, Y8)
	CLEAR(0, Y9)
	CLEAR(0, Y10)
	FIRST_HALF(RAISE)
	SECOND_HALF(LOWER)
	VSUBPS       Y10, Y9, Y9
	VEXTRACTF128 $1, Y9, X10
	VADDPS       X10, X9, X9
	VHADDPS      X9, X9, X9
	VHADDPS      X9, X9, X9
	VZEROUPPER
	MOVSS        X9, energy+24(FP)
	RET

TEXT ·nudgeAVX2(SB), NOSPLIT, $0-32
	MOVQ table+0(FP), SI
	MOVQ keys+8(FP), BX
	MOVQ direction+16(FP), DI
	MOVQ steps+24(FP), DX
	ALL(LOAD)
	XORL CX, CX

step:
	FIND_VECTOR
	VBROADCASTSS (DX)(CX*4), Y8
	ALL(STEP)
	INCL CX
	CMPL CX, $PARTS
	JLT  step

	VZEROUPPER
	RET
