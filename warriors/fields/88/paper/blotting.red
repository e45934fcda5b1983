;redcode-88
;name Blotting
;author Coregauge
;strategy Paper: seven lines, and each copy overwrites two runs of cells.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; The processes run each line in turn, so they copy one line each with no loop.

HOP     equ     5167
AIM1    equ     5234
AIM2    equ     6260

start   spl     1, <-310
        spl     1, <-620
        mov     -1, 0           ;fixed

copy    mov     #7, 0          ;fixed
        mov     <copy, <hop
hop     spl     @0, HOP
        mov     bomb, <AIM1
        mov     bomb, <AIM2
        jmz     copy, copy
bomb    dat     <2667, <5334    ;fixed

        end     start
