;redcode-nano
;name Blotter
;author Coregauge
;strategy Bred by evolve from a paper written for Coregauge, with warriors of
;strategy the Koenigstuhl nano hill as opponents.
;assert CORESIZE == 80

start   mov.ab  <ptr2,   >21
ptr     spl.b   #0,      11
loop    mov.i   }0,      >ptr
ptr2    mov.i   <29,     {-17
        djn.f   loop,    {-9
        end     start
