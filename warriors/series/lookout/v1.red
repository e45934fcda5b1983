;redcode-94nop
;name Lookout v1
;author Coregauge
;strategy One-shot: scans until its first find, and clears the core from there.
;assert 1

; The starting point: two cells compared in every three cycles, and a plain clear.

STEP    equ     12              ; between one look and the next
SKIP    equ     100             ; cells ahead that are never scanned
FIRST   equ     (SKIP+(CORESIZE-SKIP)%STEP)

; From FIRST, a lap that finds nothing ends on the gate, where the clear can start safely.

gate    dat     FIRST+STEP/2, FIRST
        dat     0, 0
loop    add.f   stride, gate
look    sne.i   *gate, @gate    ; two empty cells are equal
        jmp     loop
stride  spl     #STEP, #STEP
sweep   mov.i   kill, >gate
        jmp     sweep
kill    dat     0, kill-gate+2

        end     look
