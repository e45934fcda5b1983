;redcode-94nop
;name Basalt
;author Coregauge
;strategy Stone: stuns with SPL bombs, two to a loop, then clears the core.
;assert CORESIZE % 5 == 0

; Both pointers visit every fifth cell. At home those are the empty cell before
; the loop and the SPL itself, so the warrior never harms itself.

STEP    equ     1605            ; a multiple of 5
APART   equ     6160            ; between the two bombs; a multiple of 5
PERCENT equ     99              ; of the pattern to bomb before clearing

aim     dat     stun+APART, stun
        dat     0, 0
        dat     0, 0
loop    add.f   stun, aim
        mov.i   stun, *aim
        mov.i   stun, @aim
        djn.b   loop, #CORESIZE*PERCENT/1000
stun    spl     #STEP, #STEP
sweep   mov.i   kill, >aim
        djn.f   sweep, >aim
kill    dat     <(CORESIZE+1)/3, kill-aim+2

        end     loop
