;redcode-94nop
;name Onionskin
;author Coregauge
;strategy Paper: six lines that copy fast and overwrite two runs of cells.
;assert 1

; A short paper breeds faster than a long one and is a smaller target. It carries
; no bomb: one MOV throws itself, and the other throws empty core.

HOP1    equ     3862
HOP2    equ     738
AIM1    equ     1082
AIM2    equ     5070
FROM    equ     3325

start   spl     1               ; 2 processes
        mov.i   -1, 0           ; 3: the first turns this line into a SPL
        spl     1               ; 6

first   spl     @0, HOP1
        mov.i   }first, >first
        mov.i   #1, {AIM1
        mov.i   <FROM, }AIM2
        mov.i   {first, <second
second  jmz.a   @0, HOP2        ; a copy with a damaged head breeds no further

        end     start
