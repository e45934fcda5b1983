;redcode-nano
;name Bristle
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl nano
;strategy hill as opponents.
;assert CORESIZE == 80

start   spl.b   #-34,    >-24
loop    mov.i   cell,    >-4
        djn.f   loop,    {-29
cell    dat.f   {19,     10
        end     start
