;redcode-88
;name Turret
;author Coregauge
;strategy Scanner: compares two cells at a time, and covers both and all between with
;strategy SPLs.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     5515
GAP     equ     16              ; between the two cells compared
STREAM  equ     3294            ; how far behind the trail of decrements starts
ATTACKS equ     41              ; before the clear
WIDTH   equ     (GAP+3)

scan    add     stride, look
look    cmp     STEP, STEP+GAP
        slt     #stride-scan+WIDTH+1, look
        djn     scan, <-STREAM
        mov     #WIDTH, count
carpet  mov     stun, <look
count   djn     carpet, #0      ;fixed
        add     #WIDTH, look
        djn     scan, #ATTACKS
stun    spl     0, <-20
sweep   mov     kill, <last
        djn     sweep, <-1500
kill    dat     <-25, #-6       ;fixed
last    dat     #0, #-6         ;fixed
stride  dat     #STEP, #STEP

        end     look
