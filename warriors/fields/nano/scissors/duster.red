;redcode-nano
;name Duster
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl nano
;strategy hill as opponents.
;assert CORESIZE == 80

start   spl.b   #-27,    >24
        mov.i   <start,  {-8
loop    mov.i   @-26,    {start
loop2   djn.f   loop,    <-19
        spl.ba  loop2,   -18
        end     start
