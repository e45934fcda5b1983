;redcode-tiny
;name Sandpaper
;author Coregauge
;strategy Bred by evolve from a stone written for Coregauge, with warriors of
;strategy the Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

start   mov.i   <151,    36
        add.f   <-99,    start
        spl.b   next,    0
next    spl.b   next2,   0
next2   spl.b   next3,   0
next3   spl.b   @0,      >-308
        mov.i   }next3,  >next3
        mov.i   <-94,    {next
        mov.i   {next3,  <ptr
ptr     spl.b   @0,      218
loop    mov.i   }ptr,    >ptr
        djn.b   loop,    }354
        dat.f   <-289,   <-74
        djn.f   >start,  <-200
        end     start
