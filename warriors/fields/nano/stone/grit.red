;redcode-nano
;name Grit
;author Coregauge
;strategy Bred by evolve from a stone written for Coregauge, with warriors of
;strategy the Koenigstuhl nano hill as opponents.
;assert CORESIZE == 80

start   spl.b   #12,     >-12
loop    mov.i   <20,     -17
        add.f   start,   loop
        djn.f   loop,    <-23
        end     start
