;redcode-94nop
;name Origami
;author Coregauge
;strategy Quick scan, then a paper whose every copy launches imps.
;assert 1

; Very hard to kill, and seldom a winner unless the opening strikes home.

HOP1    equ     6896
HOP2    equ     4542
AIM     equ     4549            ; where the pump raises a run of A-fields
STREAM  equ     835             ; where the trail of decrements starts
PROBES  equ     12
SPREAD  equ     6               ; between the opening's bombs
VOLLEYS equ     8
SPAN    equ     (CORESIZE/(4*PROBES+3))

; Three hops make one step forward. A core that allows no such ring gets plain imps.
RING    equ     (1+(CORESIZE%3==2)*(CORESIZE/3))

launch  spl     1
        spl     1
        spl     1

first   spl     @0, HOP1
        mov.i   }first, >first
second  spl     @0, HOP2
        mov.i   }second, >second
pump    spl     #0, }AIM
        add.a   #RING, leap
leap    djn.f   imp-8*RING, <STREAM
imp     mov.i   #0, RING

; The opening looks at 48 cells, four in two cycles, and bombs around a find.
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
