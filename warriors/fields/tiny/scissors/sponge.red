;redcode-tiny
;name Sponge
;author Coregauge
;strategy Bred by evolve from a paper written for Coregauge, with warriors of
;strategy the Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

        spl.b   next,    <-296
        djn.ab  *381,    <ptr
ptr     spl.b   next,    <400
next    spl.b   @loop2,  213
        mov.i   @start,  <389
        mov.i   90,      {170
loop    add.f   cell,    start
start   sne.i   -20,     -124
        djn.f   loop,    <338
cell    spl.b   #83,     >83
loop2   mov.i   cell2,   >start
        djn.f   loop2,   >start
cell2   dat.f   cell3,   {9
        spl.ab  {342,    <9
cell3   djn.f   331,     <-77
        spl.b   @7,      213
        djn.f   <-17,    >56
        end     start
