;redcode-tiny
;name Streamer
;author Coregauge
;strategy Bred by evolve from a paper written for Coregauge, with warriors of
;strategy the Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

start   spl.b   next,    {ptr2
        mov.i   *98,     0
next    mov.i   ptr,     0
ptr     spl.b   @0,      <142
        mov.i   }ptr,    >ptr
loop    mov.i   }ptr,    >ptr
ptr2    djn.f   loop,    {-200
loop2   mov.i   cell,    >100
ptr3    djn.f   loop2,   {-200
cell    dat.f   <ptr3,   <-187
        mov.i   #265,    {1
        end     start
