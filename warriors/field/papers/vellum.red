;redcode-94nop
;name Vellum
;author Coregauge
;strategy Paper: eight processes copy it in step, and each copy drops bombs.
;assert 1

HOP1    equ     1871
HOP2    equ     3319
HOP3    equ     5563
AIM     equ     2417

start   spl     1
        spl     1
        spl     1
first   spl     @0, HOP1
        mov.i   }first, >first
second  spl     @0, HOP2
        mov.i   }second, >second
        mov.i   bomb, >AIM
        mov.i   {second, <third
third   jmp     @0, HOP3
bomb    dat     <2667, <5334

        end     start
