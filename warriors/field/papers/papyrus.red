;redcode-94nop
;name Papyrus
;author Coregauge
;strategy Paper: every copy settles down as a small stone.
;assert 1

; Two copying stages spread the warrior. The processes then stay in a bombing
; loop, which moves whatever lies at one pointer onto the other.

HOP1    equ     1214
HOP2    equ     2167
STEP1   equ     1081
STEP2   equ     1137
FROM    equ     5406
AIM     equ     5569
STREAM  equ     6026

start   spl     1
        spl     1
        spl     1

first   spl     @0, HOP1
        mov.i   }first, >first
second  spl     @0, HOP2
        mov.i   }second, >second
stride  spl     #STEP1, <STEP2
throw   mov.i   {FROM, }AIM
        add.f   stride, throw
        djn.f   throw, <STREAM

        end     start
