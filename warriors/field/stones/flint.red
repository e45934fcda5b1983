;redcode-94nop
;name Flint
;author Coregauge
;strategy Stone: a small self-splitting bomber that hides behind a decoy.
;assert CORESIZE % 5 == 0

; The SPL keeps feeding the loop, so one hit seldom stops it. Bombs fall on every
; fifth cell, and the only one that lands at home replaces the bomb itself.

STEP    equ     1945            ; a multiple of 5
STREAM  equ     6405            ; where the trail of decrements starts
DECOY   equ     1512            ; where the false targets go

start
i       for     4
        mov.i   <DECOY+6*i, {DECOY+6*i+2
        rof

top     spl     #0, <-8
throw   mov.i   bomb, bomb+STEP
        add.ab  #STEP, throw
        djn.f   throw, <STREAM
bomb    dat     >-1, >1         ; also damages the neighbours of whoever runs it

        end     start
