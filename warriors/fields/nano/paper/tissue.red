;redcode-nano
;name Tissue
;author Coregauge
;strategy Bred by evolve from a paper written for Coregauge, with warriors of
;strategy the Koenigstuhl nano hill as opponents.
;assert CORESIZE == 80

start   spl.b   next,    <-13
next    spl.b   @0,      <14
loop    mov.i   }next,   >next
        djn.f   loop,    {-33
        djn.f   >21,     {-33
        end     start
