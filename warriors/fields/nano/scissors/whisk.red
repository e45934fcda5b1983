;redcode-nano
;name Whisk
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl nano
;strategy hill as opponents.
;assert CORESIZE == 80

start   mov.i   <24,     -8
        spl.b   #-30,    >-18
loop    mov.i   cell,    >-4
        djn.f   loop,    {-26
cell    dat.f   *-30,    14
        end     start
