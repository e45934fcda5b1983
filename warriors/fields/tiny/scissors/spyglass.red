;redcode-tiny
;name Spyglass
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl tiny
;strategy hill as opponents.
;assert CORESIZE == 800

start   add.f   cell2,   ptr
ptr     sne.i   58,      39
cell    djn.ab  start,   <62
cell2   spl.b   #-192,   -192
        mov.i   cell3,   >ptr
loop    mov.i   cell4,   >ptr
        djn.f   loop,    >ptr
cell3   dat.f   -8,      12
cell4   dat.f   3,       8
        jmp.ab  {-134,   start
        jmp.ab  0,       cell
        end     start
