;redcode-94nop
;name Lookout v2
;author Coregauge
;strategy One-shot: scans until its first find, and clears the core from there.
;assert 1

; Changed: the jump in the clear is a DJN through the gate.
; Why: it damages a second cell in each pass, so the clear moves twice as fast.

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
        djn.f   sweep, >gate
kill    dat     0, kill-gate+2

        end     look
