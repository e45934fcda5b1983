;redcode-tiny
;name Gravel
;author Coregauge
;strategy Bred by evolve from a stone written for Coregauge, with warriors of
;strategy the Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

start   mov.i   <86,     <395
        spl.b   #-102,   <300
loop    mov.i   cell,    {ptr
ptr     mov.i   {72,     *47
        add.f   ptr2,    ptr
        djn.f   loop,    <-152
cell    dat.f   >ptr,    >ptr2
ptr2    dat.f   38,      193
        end     start
