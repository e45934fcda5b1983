;redcode-tiny
;name Carbon
;author Coregauge
;strategy Bred by evolve from a scanner written for Coregauge, with warriors of
;strategy the Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

        spl.i   *-363,   @ptr
ptr     sub.ab  }ptr2,   226
loop    mov.x   #-279,   cell
cell    jmz.f   loop,    -17
ptr2    mov.i   >203,    next
start   spl.b   next,    }304
next    spl.b   next2,   next2
next2   spl.b   loop2,   0
loop2   spl.b   @0,      -225
        mov.i   }loop2,  >loop2
        mov.i   <275,    {-225
loop3   mov.i   <275,    {-225
ptr3    mov.i   {loop2,  <ptr4
ptr4    mov.i   cell2,   {-14
        djn.f   loop2,   <-382
        add.i   #-66,    -66
        mov.i   cell2,   {ptr
        djn.f   loop3,   <-382
        add.i   #-66,    -66
cell2   jmn.b   }ptr3,   {next2
        end     start
