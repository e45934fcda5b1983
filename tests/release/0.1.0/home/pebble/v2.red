;redcode-94nop
;name Pebble v2
;author Coregauge
;strategy Stone: bombs every eighth cell, then clears the core.
;assert CORESIZE % 8 == 0

; Changed: a core clear follows the bombing.
; Why: a second lap only hits the same cells again, and misses what lives between them.

STEP    equ     3048            ; a multiple of 8, so bombs miss the code
PERCENT equ     100             ; of the pattern to bomb before clearing

gate    dat     0, 100
bomb    dat     0, 0
loop    add.ab  #STEP, bomb
        mov.i   bomb, @bomb
        djn.b   loop, #CORESIZE*PERCENT/800-1
        spl     #0, 0
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     0, kill-gate+2

        end     loop
