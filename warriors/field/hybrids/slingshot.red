;redcode-94nop
;name Slingshot
;author Coregauge
;strategy Quick scan, then a stone backed by a pump of three-point imps.
;assert CORESIZE % 5 == 0

; Stone and pump both move away, and leave the long opening behind as a decoy.

STEP    equ     3805            ; a multiple of 5
STREAM  equ     5891            ; where the trail of decrements starts
AWAY    equ     5307            ; where the stone goes
NEST    equ     6001            ; where the pump goes
TRAIL   equ     4756            ; where the pump's own decrements start
PROBES  equ     8
SPREAD  equ     6               ; between the opening's bombs
VOLLEYS equ     8
SPAN    equ     (CORESIZE/(4*PROBES+3))

; Three hops make one step forward. A core that allows no such ring gets plain imps.
RING    equ     (1+(CORESIZE%3==2)*(CORESIZE/3))

launch
j       for     5
        mov.i   stone+j-1, stone+AWAY+j-1
        rof
        spl     1
        spl     1
        spl     stone+AWAY
        mov.i   {move, <move    ; four processes copy one line each
        jmp     pump+NEST
move    dat     imp+1, imp+1+NEST

stone   spl     #0, <-8
throw   mov.i   bomb, bomb+STEP
        add.ab  #STEP, throw
        djn.f   throw, <STREAM
bomb    dat     >-1, >1

pump    spl     #0, 0
        add.a   #RING, leap
leap    djn.f   imp-4*RING, <TRAIL
imp     mov.i   #0, RING

; The opening looks at 32 cells, four in two cycles, and bombs around a find.
start
i       for     PROBES
        sne.i   start+SPAN*(4*i-2), start+SPAN*(4*i-1)
        seq.i   start+SPAN*(4*i), start+SPAN*(4*i+1)
        mov.ab  #start+SPAN*(4*i-2)-find, find
        rof
        jmz.b   launch, find
which   jmn.f   strike, @find
        add.ab  #SPAN, find
        djn.b   which, #3
strike  mov.ba  find, find
volley  mov.i   spread, @find
        add.f   spread, find
        mov.i   spread, *find
        djn.b   volley, #VOLLEYS
        jmp     launch
spread  dat     -SPREAD, SPREAD
find    dat     0, 0

        end     start
