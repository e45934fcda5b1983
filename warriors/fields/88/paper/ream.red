;redcode-88
;name Ream
;author Coregauge
;strategy Paper: two papers with different hops, so that no one pattern of bombs stops
;strategy both.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; The processes run each line in turn, so they copy one line each with no loop.

HOP     equ     7445
AIM     equ     4030
HOP2    equ     5909
AIM2    equ     4471

start   spl     1, <-310
        mov     -1, 0           ;fixed
        spl     1, <-930
        spl     copy2, <-1240

copy    mov     #6, 0          ;fixed
        mov     <copy, <hop
hop     spl     @0, HOP
        mov     bomb, <AIM
        jmz     copy, copy
bomb    dat     <2667, <5334    ;fixed

copy2   mov     #6, 0          ;fixed
        mov     <copy2, <hop2
hop2    spl     @0, HOP2
        mov     bomb2, <AIM2
        jmz     copy2, copy2
bomb2   dat     <-1, <1

        end     start
