;redcode-nano
;name Swab
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl nano
;strategy hill as opponents.
;assert CORESIZE == 80

start   mov.i   >-35,    -20
        spl.b   #11,     >-14
loop    mov.i   cell,    >-4
        djn.f   loop,    {-36
cell    dat.f   <29,     11
        end     start
