;redcode-94nop
;name Pebble v1
;author Coregauge
;strategy Stone: bombs every eighth cell.
;assert CORESIZE % 8 == 0

; The starting point: a dwarf with a long step, which spreads its bombs early.

STEP    equ     3048            ; a multiple of 8, so bombs miss the code

bomb    dat     0, 0
loop    add.ab  #STEP, bomb
        mov.i   bomb, @bomb
        jmp     loop

        end     loop
