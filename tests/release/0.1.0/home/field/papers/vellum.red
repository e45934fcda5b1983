;redcode-94nop
;name Vellum
;author Coregauge
;strategy Paper: copies itself three ways, and each copy drops bombs against imps.
;assert 1

; Eight processes run each line in turn. They split to the new site first and
; copy one line each afterwards, just in time for the children to run it.

HOP1    equ     891
HOP2    equ     2806
HOP3    equ     5434
AIM     equ     7685
RING    equ     ((CORESIZE+1)/3)

start   spl     1
        spl     1
        spl     1

first   spl     @0, HOP1
        mov.i   }first, >first
second  spl     @0, HOP2
        mov.i   }second, >second
        mov.i   bomb, >AIM
        mov.i   {second, <third ; the last copy is made backwards
third   jmp     @0, HOP3
bomb    dat     <RING, <2*RING  ; an imp that runs this breaks the rest of its ring

        end     start
