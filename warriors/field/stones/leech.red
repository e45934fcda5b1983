;redcode-94nop
;name Leech
;author Coregauge
;strategy Vampire: throws jumps into a pit while it scans, and clears from the first find.
;assert CORESIZE % 10 == 0

; As the fang's B-field moves on, its A-field moves back by as much, so wherever it
; lands it jumps to the pit. That A-field also serves to scan. After one lap the scan
; finds the fang itself, so the clear always comes.

STEP    equ     5710            ; a multiple of 10

pit     spl     #0, 0           ; captives multiply, which slows their owner
        jmp     pit
fang    jmp     0, pit
loop    add.f   stride, fang
        mov.i   fang, @fang
        jmz.f   loop, *fang
        mov.ab  fang, fang
stride  spl     #-STEP, #STEP
sweep   mov.i   kill, >fang
        djn.f   sweep, >fang
        dat     0, 0            ; a fang lands here
kill    dat     <(CORESIZE+1)/3, kill-fang+2

        end     loop
