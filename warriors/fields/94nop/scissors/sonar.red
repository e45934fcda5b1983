;redcode-94nop
;name Sonar
;author Coregauge
;strategy Scanner: compares two cells at a time, and covers both and all between with
;strategy SPLs.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     336
GAP     equ     10              ; between the two cells compared
STREAM  equ     947             ; how far behind the trail of decrements starts
ATTACKS equ     14              ; carpets to lay before clearing

gate    equ     (scan-3)
WIDTH   equ     (GAP+3)

scan    add.f   stun, look
look    seq.i   STEP, STEP+GAP
        slt.ab  #kill-scan+WIDTH+1, look
        djn.f   scan, <-STREAM
        mov.ab  #WIDTH, count
carpet  mov.i   stun, <look
count   djn.b   carpet, #0      ;fixed
        add.ab  #WIDTH, look
        djn.b   scan, #ATTACKS
        mov.i   kill, gate
stun    spl     #STEP, #STEP
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     <2667, kill-gate+2 ;fixed

        end     look
