;redcode-88
;name Newsprint
;author Coregauge
;strategy Paper: each copy moves its aim on after every child, and bombs as it goes.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; The processes run each line in turn, so they copy one line each with no loop.

HOP     equ     5663
STRIDE  equ     1167
AIM     equ     3206

start   spl     1, <-310
        spl     1, <-620
        mov     -1, 0           ;fixed

copy    mov     #7, 0          ;fixed
        mov     <copy, <hop
hop     spl     @0, HOP
        mov     bomb, <AIM
        add     #STRIDE, hop
        jmz     copy, copy
bomb    dat     <2667, <5334    ;fixed

        end     start
