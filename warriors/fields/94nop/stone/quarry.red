;redcode-94nop
;name Quarry
;author Coregauge
;strategy Stone and imps: a stone that decrements as it throws, and a pump of three-
;strategy point imps for the tie.
;strategy A quick scan comes first.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; Both move away, and leave the original behind as a decoy.

STEP    equ     2431
STREAM  equ     1896            ; where the trail of decrements starts
AWAY    equ     6483            ; where the stone goes
NEST    equ     1183            ; where the pump goes
TRAIL   equ     1835            ; where the pump's own decrements start
BACK    equ     4               ; jumps of the pump before the first imp
RING    equ     2667            ;fixed

launch  spl     1
        spl     1
        mov.i   {send, <send    ; four processes copy one line each
        mov.i   {move, <move
        spl     stone+AWAY
        jmp     pump+NEST
send    dat     stone+4, stone+4+AWAY
move    dat     pump+4, pump+4+NEST

stone   spl     #STEP, <-STEP
throw   mov.i   {STEP-1, -STEP-1
        add.f   stone, throw
        djn.f   throw, <STREAM

pump    spl     #RING, >-20
        add.a   #RING, leap
leap    djn.f   imp-BACK*RING, <TRAIL
imp     mov.i   #0, RING

        for     26
        dat     0, 0
        rof

; The opening looks at 38 cells, two in each cycle, and bombs around a find. Each
; place is a product, and the jump that leaves the scan nudges one of its factors.
Q       equ     4655
A0      equ     5052
A1      equ     4658
A2      equ     6609
B0      equ     7800
B1      equ     2775
B2      equ     5369
PAIR    equ     120             ; between the two cells compared
SPREAD  equ     7               ; between the opening's bombs
VOLLEYS equ     12

start   seq.i   find+Q*B1%CORESIZE*A1, find+Q*B1%CORESIZE*A1+PAIR
        jmp     slow
        seq.i   find+Q*B1%CORESIZE*(A1-1), find+Q*B1%CORESIZE*(A1-1)+PAIR
        jmp     slow, {table
        seq.i   find+Q*B1%CORESIZE*(A1+1), find+Q*B1%CORESIZE*(A1+1)+PAIR
        jmp     slow, }table
        seq.i   find+Q*(B1-1)%CORESIZE*A1, find+Q*(B1-1)%CORESIZE*A1+PAIR
        jmp     slow, <table
        seq.i   find+Q*(B1+1)%CORESIZE*A1, find+Q*(B1+1)%CORESIZE*A1+PAIR
        jmp     slow, >table
        seq.i   find+Q*B1%CORESIZE*A0, find+Q*B1%CORESIZE*A0+PAIR
        jmp     slow, {slow
        seq.i   find+Q*B1%CORESIZE*A2, find+Q*B1%CORESIZE*A2+PAIR
        jmp     slow, }slow
        seq.i   find+Q*B0%CORESIZE*A1, find+Q*B0%CORESIZE*A1+PAIR
        jmp     slow, {fast
        seq.i   find+Q*B2%CORESIZE*A1, find+Q*B2%CORESIZE*A1+PAIR
        jmp     slow, }fast
        seq.i   find+(Q-1)*B1%CORESIZE*A1, find+(Q-1)*B1%CORESIZE*A1+PAIR
        jmp     slow, <find
        seq.i   find+(Q+1)*B1%CORESIZE*A1, find+(Q+1)*B1%CORESIZE*A1+PAIR
        jmp     slow, >find
        seq.i   find+(Q-1)*B1, find+(Q-1)*B1+PAIR
        jmp     fast, <find
        seq.i   find+(Q+1)*B1, find+(Q+1)*B1+PAIR
        jmp     fast, >find
        seq.i   find+Q*B0, find+Q*B0+PAIR
        jmp     fast, {fast
        seq.i   find+Q*B2, find+Q*B2+PAIR
        jmp     fast, }fast
        seq.i   find+Q*(B1-1), find+Q*(B1-1)+PAIR
        jmp     fast, <table
        seq.i   find+Q*(B1+1), find+Q*(B1+1)+PAIR
        jmp     fast, >table
        seq.i   find+Q*B1, find+Q*B1+PAIR
        jmp     fast
        seq.i   find+Q, find+Q+PAIR
        jmp     which
        jmp     launch

        dat     A0, B0
table   dat     A1, B1
        dat     A2, B2
shell   dat     {0, -SPREAD*VOLLEYS
slow    mul.ab  table, find
fast    mul.b   table, find
which   sne.i   start-200, @find
        add.ab  #PAIR, find
volley  mov.i   shell, @find
find    mov.i   shell, @Q
        add.ab  #SPREAD, find
        djn.b   volley, #VOLLEYS
        jmp     launch

        end     start
