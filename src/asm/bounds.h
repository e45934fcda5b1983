/* What keeps the assembler quick on any input. Each lies far beyond what real warriors need. */
#pragma once

/* Bytes in a source. */
#define CG_MAX_SOURCE_SIZE (1024 * 1024)

/* Characters read while FOR blocks and EQUs are expanded, counting each repetition. */
#define CG_MAX_EXPANSION 4000000

/* Lines and tokens that come out of that expansion. */
#define CG_MAX_EXPANDED_LINES 5000
#define CG_MAX_EXPANDED_TOKENS 200000

#define CG_MAX_SYMBOLS 20000
#define CG_MAX_EQU_DEPTH 100
#define CG_MAX_FOR_DEPTH 100

/* Brackets, signs and operators that wait for their right side. */
#define CG_MAX_EXPRESSION_DEPTH 256

/* Errors, and apart from them warnings. */
#define CG_MAX_DIAGNOSTICS 100

/* pMARS's own limits: labels on one instruction, and bytes in a line or an expression. */
#define CG_PMARS_MAX_LABELS 7
#define CG_PMARS_MAX_LINE 255
