;redcode-94nop
;name Radar
;author Coregauge
;strategy Scanner: compares two cells at a time, and covers both and all between with SPLs.
;assert 1

; It cannot tell which of the two cells differs from empty core, so the carpet spans
; them. It is laid backwards, to meet a running process head on.

STEP    equ     5644
GAP     equ     11              ; between the two cells compared
STREAM  equ     530             ; how far behind the trail of decrements starts
ATTACKS equ     34              ; carpets to lay before clearing

gate    equ     (scan-3)
WIDTH   equ     (GAP+3)

scan    add.f   stride, look
look    seq.i   STEP, STEP+GAP
        slt.ab  #kill-scan+WIDTH+1, look
        djn.f   scan, <-STREAM  ; nothing there, or our own code
        mov.ab  #WIDTH, count
carpet  mov.i   stride, <look
count   djn.b   carpet, #0
        add.ab  #WIDTH, look
        djn.b   scan, #ATTACKS
        mov.i   kill, gate
stride  spl     #STEP, #STEP
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     <(CORESIZE+1)/3, kill-gate+2

        end     look
