;redcode-94nop
;name Parchment
;author Coregauge
;strategy Paper: each copy makes two more, and then becomes a stone.
;strategy A quick scan comes first.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

HOP1    equ     7892
HOP2    equ     1363
STEP    equ     4419
TRAIL   equ     3274

launch  spl     1, <-310
        spl     1, <-620
        spl     1, <-930

first   spl     @0, HOP1
        mov.i   }first, >first
second  spl     @0, HOP2
        mov.i   }second, >second
stride  spl     #STEP, <-STEP
throw   mov.i   {STEP, -STEP
        add.f   stride, throw
        djn.f   throw, <TRAIL

        for     37
        dat     0, 0
        rof

; The opening looks at 38 cells, two in each cycle, and bombs around a find. Each
; place is a product, and the jump that leaves the scan nudges one of its factors.
Q       equ     3644
A0      equ     359
A1      equ     3698
A2      equ     6113
B0      equ     3956
B1      equ     2758
B2      equ     1324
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
