;redcode-94nop
;name Lantern
;author Coregauge
;strategy Scanner: lays a carpet of SPLs all the time, and moves it to each new find.
;assert CORESIZE % 8 == 0

; Scanning never pauses for an attack: a find only moves the carpet's pointer. A
; carpet that reaches the warrior overwrites that pointer first, and so jumps away.

STEP    equ     2536            ; a multiple of 8
GAP     equ     10              ; between the two cells compared
PERCENT equ     18              ; scans before clearing, as a share of the core

gate    dat     0, CORESIZE/2
        dat     0, 0
        dat     0, 0
lay     mov.i   stun, >gate
look    seq.i   STEP+GAP, STEP
        mov.b   look, gate
        add.f   stun, look
        djn.b   lay, #CORESIZE*PERCENT/100
stun    spl     #STEP, #STEP
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     <(CORESIZE+1)/3, kill-gate+2

        end     look
