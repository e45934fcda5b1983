;redcode-94nop
;name Coil
;author Coregauge
;strategy Imp spiral: three-point imps for the tie, and a clear for the win.
;assert 1

; Each process of a ring writes the line that the next one runs, so a bomb must land
; in the one cycle between them. The clear's pointer stops enemy imps.

FIRST   equ     1988            ; where the sweep starts
AWAY    equ     164             ; where the spiral starts

; Three hops make one step forward. A core that allows no such ring gets plain imps.
RING    equ     (1+(CORESIZE%3==2)*(CORESIZE/3))

gate    dat     0, FIRST
        dat     0, 0
        dat     0, 0
bomb    dat     <RING, imp-gate+2
clear   spl     #0, 0
sweep   mov.i   bomb, >gate
        djn.f   sweep, >gate
        dat     0, 0

start   mov.i   imp, imp+AWAY
        spl     clear
        spl     1
        spl     1
        spl     1
        spl     turn            ; eight processes jump, and eight move the target on
leap    jmp     imp+AWAY
turn    add.a   #RING, leap
        dat     0, 0
imp     mov.i   #0, RING

        end     start
