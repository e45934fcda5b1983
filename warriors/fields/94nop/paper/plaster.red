;redcode-94nop
;name Plaster
;author Coregauge
;strategy Stone and paper: the stone leaves first, and bombs while a small paper
;strategy multiplies.
;strategy A quick scan comes first.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     5660
STREAM  equ     294             ; where the trail of decrements starts
AWAY    equ     6803            ; where the stone goes
HOP1    equ     848
HOP2    equ     2431
HOP3    equ     6308
AIM1    equ     2124
AIM2    equ     3623

launch
i       for     5
        mov.i   stone+i-1, stone+AWAY+i-1 ;fixed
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
bomb    dat     >-1, >1         ;fixed

        for     26
        dat     0, 0
        rof

; The opening looks at 38 cells, two in each cycle, and bombs around a find. Each
; place is a product, and the jump that leaves the scan nudges one of its factors.
Q       equ     5944
A0      equ     4939
A1      equ     1484
A2      equ     7266
B0      equ     3248
B1      equ     2706
B2      equ     5162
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
