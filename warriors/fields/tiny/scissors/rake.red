;redcode-tiny
;name Rake
;author Coregauge
;strategy Bred by evolve from a stone written for Coregauge, with warriors of
;strategy the Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

start   spl.f   -226,    #263
loop    add.f   cell,    ptr
ptr     sne.i   209,     117
        djn.f   loop,    <209
cell    spl.b   #-140,   -140
loop2   mov.i   cell2,   >ptr
        djn.f   loop2,   >ptr
cell2   dat.f   cell3,   9
cell3   spl.b   #99,     <-92
loop3   mov.i   <127,    -91
        add.f   cell3,   loop3
        djn.f   loop3,   <249
        djn.f   loop3,   <249
        end     start
