;redcode-88
;name Onager
;author Coregauge
;strategy Stone and imps: a plain stone, and a three-point spiral for the tie.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     1603
STREAM  equ     729             ; where the trail of decrements starts
AWAY    equ     7674            ; where the stone goes
NEST    equ     5558            ; where the spiral starts
RING    equ     2667            ;fixed

start
i       for     5
        mov     stone+i-1, stone+AWAY+i-1 ;fixed
        rof
        spl     stone+AWAY
        mov     imp, imp+NEST
        spl     1
        spl     1
        spl     1
        spl     turn            ; half of the processes jump, and half move the target on
leap    jmp     @0, imp+NEST
turn    add     #RING, leap
        dat     #0, #0          ;fixed
imp     mov     0, RING         ;fixed

stone   spl     0, <-12
throw   mov     bomb, bomb+STEP
        add     #STEP, throw
        djn     throw, <STREAM
bomb    dat     <-1, <1

        end     start
