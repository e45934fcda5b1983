;redcode-94nop
;name Beacon
;author Coregauge
;strategy Scanner: lays a carpet of SPLs all the time, and moves it to each new find.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     7612
GAP     equ     8               ; between the two cells compared
SCANS   equ     498             ; before the clear

gate    dat     0, 4000
        dat     0, 0            ;fixed
        dat     0, 0            ;fixed
lay     mov.i   stun, >gate
        add.f   stun, look
look    seq.i   GAP, 0
        mov.b   look, gate
        djn.b   lay, #SCANS
stun    spl     #STEP, #STEP
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     <2667, kill-gate+2 ;fixed

        end     lay+1          ;fixed
