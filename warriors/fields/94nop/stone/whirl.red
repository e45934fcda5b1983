;redcode-94nop
;name Whirl
;author Coregauge
;strategy Stone and imps: a stone, and a pump of seven-point imps for the tie.
;strategy A quick scan comes first.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; Both move away, and leave the original behind as a decoy.

STEP    equ     6808
STREAM  equ     5422            ; where the trail of decrements starts
AWAY    equ     2268            ; where the stone goes
NEST    equ     1807            ; where the pump goes
TRAIL   equ     1936            ; where the pump's own decrements start
BACK    equ     18              ; jumps of the pump before the first imp
RING    equ     1143            ;fixed

launch  mov.i   bomb, bomb+AWAY
        spl     1
        spl     1
        mov.i   {send, <send    ; four processes copy one line each
        mov.i   {move, <move
        spl     stone+AWAY
        spl     1
        jmp     pump+NEST
send    dat     stone+4, stone+4+AWAY
move    dat     pump+4, pump+4+NEST

stone   spl     #0, <-8
throw   mov.i   bomb, bomb+STEP
        add.ab  #STEP, throw
        djn.f   throw, <STREAM
bomb    dat     >-1, >1         ;fixed

pump    spl     #RING, >-20
        add.a   #RING, leap
leap    djn.f   imp-BACK*RING, <TRAIL
imp     mov.i   #0, RING

        for     26
        dat     0, 0
        rof

; The opening looks at 38 cells, two in each cycle, and bombs around a find. Each
; place is a product, and the jump that leaves the scan nudges one of its factors.
Q       equ     2937
A0      equ     5912
A1      equ     4909
A2      equ     4068
B0      equ     3562
B1      equ     537
B2      equ     709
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
