;redcode-94nop
;name Papercrete
;author Coregauge
;strategy Quick scan, then a stone against scanners and a paper against stones.
;assert CORESIZE % 5 == 0

; The stone leaves first, and bombs at full speed until the paper has multiplied.

STEP    equ     2615            ; a multiple of 5
STREAM  equ     7777            ; where the trail of decrements starts
AWAY    equ     420             ; where the stone goes
HOP1    equ     1752
HOP2    equ     2191
AIM     equ     2665
PROBES  equ     10
SPREAD  equ     6               ; between the opening's bombs
VOLLEYS equ     8
SPAN    equ     (CORESIZE/(4*PROBES+3))

launch
j       for     5
        mov.i   stone+j-1, stone+AWAY+j-1
        rof
        spl     stone+AWAY
        spl     1
        spl     1
        mov.i   -1, 0           ; 7 processes

first   spl     @0, HOP1
        mov.i   }first, >first
        mov.i   shot, >AIM
        mov.i   shot, }AIM
        mov.i   {first, <second
second  jmp     @0, HOP2
shot    dat     <1, {1

stone   spl     #0, <-8
throw   mov.i   bomb, bomb+STEP
        add.ab  #STEP, throw
        djn.f   throw, <STREAM
bomb    dat     >-1, >1

; The opening looks at 40 cells, four in two cycles, and bombs around a find.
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
