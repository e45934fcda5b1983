;redcode-94nop
;name Broom
;author Coregauge
;strategy Clear: sweeps the core with bombs, from a pointer that is also an imp gate.
;assert 1

gate    dat     0, 40
        dat     0, 0
        dat     0, 0
bomb    dat     >1, last-gate+2
start   spl     #0, >gate
sweep   mov.i   bomb, >gate
last    djn.f   sweep, >gate

        end     start
