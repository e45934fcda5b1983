;redcode-nano
;name Lint
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl nano
;strategy hill as opponents.
;assert CORESIZE == 80

start   spl.x   #0,      <38
loop    mov.i   cell,    >-3
        djn.f   loop,    {-21
cell    dat.f   16,      9
        end     start
