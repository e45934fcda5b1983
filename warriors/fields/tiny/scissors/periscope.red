;redcode-tiny
;name Periscope
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl tiny
;strategy hill as opponents.
;assert CORESIZE == 800

start   add.f   cell,    ptr
ptr     sne.i   -298,    -310
        djn.f   start,   <-298
cell    spl.b   #-316,   -316
loop    mov.i   cell2,   >ptr
        djn.f   loop,    >ptr
cell2   dat.f   cell3,   15
cell3   spl.i   -316,    {ptr2
loop2   mov.i   *ptr3,   *362
        spl.b   next,    <-250
        spl.b   #223,    -353
loop3   mov.i   ptr2,    >loop2
        djn.f   loop3,   {-385
ptr2    dat.f   <223,    7
ptr3    djn.f   loop2,   }-67
next    spl.b   #-52,    -52
        spl.b   next2,   <-250
        mov.ab  {0,      >116
next2   mov.i   cell4,   cell4
cell4   mov.i   162,     0
        end     start
