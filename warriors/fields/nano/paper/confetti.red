;redcode-nano
;name Confetti
;author Coregauge
;strategy Bred by evolve from a paper written for Coregauge, with warriors of
;strategy the Koenigstuhl nano hill as opponents.
;assert CORESIZE == 80

start   spl.b   next,    <19
        spl.b   next,    <15
next    spl.b   @0,      >22
loop    mov.i   }next,   >next
        djn.f   loop,    {-9
        end     start
