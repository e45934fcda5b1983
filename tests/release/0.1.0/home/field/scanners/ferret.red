;redcode-94nop
;name Ferret
;author Coregauge
;strategy Scanner: tests single cells, and stuns each find from end to end.
;assert 1

; Its SPL has two zero fields, so the scan takes stunned code for empty core and
; wastes no time on it. Each sight of its own code counts down to the clear.

STEP    equ     1273
FIRST   equ     248
SIGHTS  equ     4

gate    dat     0, FIRST
        dat     0, 0
found   jmn.f   found, <gate    ; back to the find's first line
wipe    mov.i   stun, >gate
        mov.i   stun, >gate
        jmn.f   wipe, @gate
scan    add.ab  #STEP, gate
look    jmz.f   scan, @gate
        slt.b   gate, #kill-gate+3
        jmp     found
        djn.b   scan, #SIGHTS
        mov.b   kill, gate
stun    spl     #0, 0
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     <(CORESIZE+1)/3, kill-gate+2

        end     look
