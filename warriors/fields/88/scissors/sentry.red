;redcode-88
;name Sentry
;author Coregauge
;strategy Scanner: tests single cells, and drops an SPL and a JMP on each find.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     6519
ATTACKS equ     19              ; before the clear

scan    add     #STEP, look
look    jmz     scan, STEP
        slt     #trap-scan+1, look
        jmp     scan
        mov     trap, @look
        mov     snare, <look
        add     #1, look        ;fixed
        djn     scan, #ATTACKS
stun    spl     0, <-20
sweep   mov     kill, <last
        djn     sweep, <-1500
kill    dat     <-25, #-6       ;fixed
last    dat     #0, #-6         ;fixed
snare   spl     0               ;fixed
trap    jmp     -1              ;fixed

        end     look
