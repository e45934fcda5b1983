;redcode-tiny
;name Leaflet
;author Coregauge
;strategy Bred by evolve from a paper written for Coregauge, with warriors of
;strategy the Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

start   mov.i   #-100,   {266
        spl.b   next,    <302
next    spl.b   next2,   <400
next2   spl.b   next3,   <-300
next3   spl.b   @0,      194
        mov.i   }next3,  >next3
ptr     spl.b   @0,      341
        mov.i   }ptr,    >ptr
        mov.i   #1,      {ptr2
ptr2    mov.i   #166,    {loop
loop    mov.i   {ptr,    <186
        djn.f   loop,    <-68
        end     start
