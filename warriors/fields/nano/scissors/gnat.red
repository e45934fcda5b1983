;redcode-nano
;name Gnat
;author Coregauge
;strategy Bred by evolve from a bomber written for Coregauge, with warriors of
;strategy the Koenigstuhl nano hill as opponents.
;assert CORESIZE == 80

start   spl.b   #0,      <20
        mov.i   <-6,     {40
loop    mov.i   cell,    >-4
        djn.f   loop,    {-28
cell    dat.f   <19,     9
        end     start
