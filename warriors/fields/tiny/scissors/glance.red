;redcode-tiny
;name Glance
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl tiny
;strategy hill as opponents.
;assert CORESIZE == 800

start   add.f   cell,    ptr
ptr     sne.i   48,      cell3
        djn.f   start,   <32
cell    spl.b   #292,    292
loop    mov.i   cell2,   >ptr
        djn.f   loop,    >ptr
        dat.f   #1,      359
cell2   dat.f   #1,      8
        dat.f   -320,    8
        mov.i   *-62,    #46
cell3   mov.i   *-62,    #46
        mov.i   @ptr2,   #1
ptr2    mov.i   {-238,   cell3
        end     start
