;redcode-88
;name Sling
;author Coregauge
;strategy Stone: decrements one cell and overwrites another in each throw, and splits to
;strategy outlast a hit.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     3044
STREAM  equ     7334            ; where the trail of decrements starts

stone   spl     0, <-12
throw   mov     <STEP, -STEP
        add     stride, throw
        djn     throw, <STREAM
stride  dat     <STEP, <-STEP

        end     stone
