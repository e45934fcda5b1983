;redcode-94nop
;name Broom
;author Coregauge
;strategy Clear: sweeps the core with DATs, from a pointer that is also an imp gate.
;assert 1

; The pointer is raised on nearly every cycle, which breaks an imp that walks over
; it. When the sweep comes round, the bomb lands on the pointer and sends it past
; the warrior's own code.

FIRST   equ     244             ; where the sweep starts
DECOY   equ     4415            ; where the false targets go
SPACING equ     15              ; between false targets

gate    dat     0, FIRST
        dat     0, 0
        dat     0, 0
        dat     0, 0
bomb    dat     <(CORESIZE+1)/3, last-gate+3
clear   spl     #0, 0
sweep   mov.i   bomb, >gate
last    djn.f   sweep, >gate
        dat     0, 0

start
i       for     8
        mov.i   <DECOY+SPACING*3*i, {DECOY+SPACING*(3*i+1)
        rof
        jmp     clear

        end     start
