;redcode-tiny
;name Sprout
;author Coregauge
;strategy Bred from nothing by evolve, with warriors of the Koenigstuhl tiny
;strategy hill as opponents.
;assert CORESIZE == 800

start   add.x   cell,    ptr
ptr     sne.i   155,     74
        djn.f   start,   <150
cell    spl.b   #-203,   -202
loop    mov.i   cell2,   >ptr
        djn.f   loop,    >ptr
        mov.ba  ptr3,    >332
cell2   dat.f   cell3,   cell4
cell3   spl.b   0,       0
        spl.b   next,    0
next    spl.b   @ptr2,   ptr2
ptr2    spl.b   @0,      281
        mov.i   }ptr3,   >ptr2
ptr3    mov.i   }-353,   {281
        dat.i   #212,    }105
ptr4    jmp.b   197,     >-277
cell4   spl.b   0,       <-173
loop2   mov.i   277,     <ptr4
        djn.b   loop2,   <-267
        end     start
