;redcode-tiny
;name Shingle
;author Coregauge
;strategy A stone written for Coregauge, and tuned, with warriors of the
;strategy Koenigstuhl tiny hill as opponents.
;assert CORESIZE == 800

        spl     #99,     <-92
        mov     <127,    -91
        add.f   -2,      -1
        djn.f   -2,      <249
