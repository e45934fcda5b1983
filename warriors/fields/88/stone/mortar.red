;redcode-88
;name Mortar
;author Coregauge
;strategy Stone and imps: a stone that decrements as it throws, and a three-point spiral
;strategy for the tie.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     5285
STREAM  equ     5100            ; where the trail of decrements starts
AWAY    equ     114             ; where the stone goes
NEST    equ     5798            ; where the spiral starts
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
throw   mov     <STEP, -STEP
        add     stride, throw
        djn     throw, <STREAM
stride  dat     <STEP, <-STEP

        end     start
