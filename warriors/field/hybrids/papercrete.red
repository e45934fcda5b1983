;redcode-94nop
;name Papercrete
;author Coregauge
;strategy Quick scan, then a stone against scanners and a paper against stones.
;assert CORESIZE % 5 == 0

; The stone leaves first, and bombs at full speed until the paper has multiplied.

STEP    equ     7255            ; a multiple of 5
STREAM  equ     7155            ; where the trail of decrements starts
AWAY    equ     4065            ; where the stone goes
HOP1    equ     2576
HOP2    equ     3679
HOP3    equ     4352
AIM1    equ     3800
AIM2    equ     7056
PROBES  equ     10
SPREAD  equ     6               ; between the opening's bombs
VOLLEYS equ     8
SPAN    equ     (CORESIZE/(4*PROBES+3))

launch
j       for     5
        mov.i   stone+j-1, stone+AWAY+j-1
        rof
        spl     1
        spl     stone+AWAY
        spl     1
        spl     1

first   spl     @0, HOP1
        mov.i   }first, >first
second  spl     @0, HOP2
        mov.i   }second, >second
        mov.i   #1, {AIM1
        mov.i   #1, }AIM2
        mov.i   {second, <third
third   jmz.a   @0, HOP3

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
