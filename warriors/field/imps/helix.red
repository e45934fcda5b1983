;redcode-94nop
;name Helix
;author Coregauge
;strategy Imp spiral: a pump adds seven-point imps without end, beside a stone.
;assert CORESIZE % 5 == 0

; Seven points slip past bombs and gates that are made for three. The pump keeps
; lengthening the spiral, so that stunning the stone does not slow the imps to a halt.

STEP    equ     6785            ; a multiple of 5
STREAM  equ     2766            ; where the trail of decrements starts
AWAY    equ     5915            ; where the stone goes; a multiple of 5

; Seven hops make one step forward. A core that allows no such ring gets plain imps.
REST    equ     (CORESIZE%7)
LAPS    equ     (6*REST*REST*REST*REST*REST%7)
RING    equ     ((LAPS*CORESIZE+1)/7+(REST==0))

stone   spl     #0, <-8
throw   mov.i   bomb, bomb+STEP
        add.ab  #STEP, throw
        djn.f   throw, <STREAM
bomb    dat     >-1, >1

start
i       for     5
        mov.i   stone+i-1, stone+AWAY+i-1
        rof
        spl     1
        spl     1
        spl     1
        spl     stone+AWAY
pump    spl     #0, 0
        add.a   #RING, leap
leap    jmp     imp-8*RING
imp     mov.i   #0, RING

        end     start
