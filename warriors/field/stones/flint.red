;redcode-94nop
;name Flint
;author Coregauge
;strategy Stone: a self-splitting bomber that ends in a core clear.
;assert 1

STEP    equ     2876

gate    equ     top-4

top     spl     #0, >gate
throw   mov.i   bomb, @aim
aim     add.ab  #STEP, #STEP
        djn.f   throw, <top-40
bomb    dat     >-1, >1

        end     top
