;redcode-nano
;name Sand
;author Coregauge
;strategy A stone written for Coregauge, and tuned, with warriors of the
;strategy Koenigstuhl nano hill as opponents.
;assert CORESIZE == 80

        mov     <-16,    {50
        spl     #11,     >9
        mov     {-16,    <35
        sub.f   -2,      -1
        djn.f   -2,      <-9
