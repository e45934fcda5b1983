;redcode-nano
;name Peep
;author Coregauge
;strategy Bred by evolve from a scanner written for Coregauge, with warriors of
;strategy the Koenigstuhl nano hill as opponents.
;assert CORESIZE == 80

start   mov.x   <-31,    <36
ptr     spl.b   #6,      >-17
loop    mov.i   cell,    }ptr
        djn.i   loop,    {-10
cell    dat.f   <3,      7
        end     start
