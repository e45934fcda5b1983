;redcode-94nop
;name Pebble v4
;author Coregauge
;strategy Stone: bombs every eighth cell, then clears the core.
;assert CORESIZE % 8 == 0

; Changed: the bomb's A-field increments the cell before it.
; Why: a process that dies on the bomb then damages its own code, at no cost in time.

STEP    equ     3048            ; a multiple of 8, so bombs miss the code
PERCENT equ     65              ; of the pattern to bomb before clearing

gate    dat     0, 100
bomb    dat     >-1, 0
loop    add.ab  #STEP, bomb
        mov.i   bomb, @bomb
        djn.b   loop, #CORESIZE*PERCENT/800-1
        spl     #0, 0
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     0, kill-gate+2

        end     loop
