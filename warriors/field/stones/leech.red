;redcode-94nop
;name Leech
;author Coregauge
;strategy Vampire: throws jumps into a pit that holds its captives until the clear.
;assert CORESIZE % 10 == 0

; As the fang's B-field moves on, its A-field moves back by as much, so wherever it
; lands it jumps to the pit. Only cells in use are bitten. The pattern visits every
; tenth cell, and at home it meets just two, both with zero fields.

STEP    equ     2630            ; a multiple of 10
BITES   equ     7               ; before clearing

pit     spl     #0, 0           ; captives multiply, which slows their owner
        jmp     pit
fang    jmp     0, pit
loop    add.f   stride, fang
        jmz.f   loop, @fang
        mov.i   fang, @fang
        djn.b   loop, #BITES
stride  spl     #-STEP, #STEP
sweep   mov.i   kill, >fang     ; the sweep reaches the pit last
        djn.f   sweep, >fang
        dat     0, 0
kill    dat     <(CORESIZE+1)/3, kill-fang+2

        end     loop
