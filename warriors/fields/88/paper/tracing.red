;redcode-88
;name Tracing
;author Coregauge
;strategy Paper: six lines, and each copy drops bombs that break imp spirals.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; The processes run each line in turn, so they copy one line each with no loop.

HOP     equ     5466
AIM     equ     1655

start   spl     1, <-310
        mov     -1, 0           ;fixed
        spl     1, <-930

copy    mov     #6, 0          ;fixed
        mov     <copy, <hop
hop     spl     @0, HOP
        mov     bomb, <AIM
        jmz     copy, copy
bomb    dat     <2667, <5334    ;fixed

        end     start
