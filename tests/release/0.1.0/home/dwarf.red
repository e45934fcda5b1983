;redcode-94
;name Dwarf
;author Coregauge
;strategy Stays put and drops a bomb on every fourth cell.
;assert CORESIZE % 4 == 0

; A process dies when it runs a DAT, so a DAT makes a bomb. The step is a
; multiple of 4, so the bombs fall around the three lines of the loop and never
; on them. Try other multiples of 4, and measure whether the score moves.

STEP    equ     76

loop    add.ab  #STEP, bomb     ; aim further on
        mov.i   bomb, @bomb     ; copy the bomb to where its B-field points
        jmp     loop
bomb    dat     #0, #0

        end     loop
