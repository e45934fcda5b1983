;redcode-94nop
;name Flint
;author Coregauge
;strategy Stone: throws three DATs in every five cycles, then clears the core.
;assert CORESIZE % 10 == 0

; The third throw copies the first bomb to where the second one points. Bombs fall on
; every tenth cell, and the only one that lands at home replaces the bomb itself.

STEP    equ     530             ; a multiple of 10
FIRST   equ     389             ; where the sweep starts
PERCENT equ     84              ; of the pattern to bomb before clearing

gate    dat     0, FIRST
        dat     0, 0
bomb    dat     >-1, STEP
loop    mov.i   bomb, *aim
        mov.i   bomb, @aim
aim     mov.i   bomb+STEP, @bomb+2*STEP
        add.f   stride, aim
        djn.b   loop, #CORESIZE*PERCENT/3000
stride  spl     #3*STEP, #3*STEP
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     <(CORESIZE+1)/3, kill-gate+2

        end     loop
