;redcode-94nop
;name Mop
;author Coregauge
;strategy One-shot: compares pairs of cells, then stuns and clears from the first find.
;assert 1

; The sweep takes its bomb from wherever "choice" points. The first pass lays SPLs,
; and ends by laying one on "choice"; that SPL's A-field points at the DAT, so every
; later pass kills.

STEP    equ     6004
GAP     equ     7               ; between the two cells compared
FIRST   equ     6018
STREAM  equ     620             ; how far behind the trail of decrements starts

choice  dat     stun, 0
gate    dat     FIRST+GAP, FIRST
        dat     0, 0
kill    dat     kill-choice, last-gate+2
stun    spl     #kill-choice, last-gate+2
sweep   mov.i   *choice, >gate
        mov.i   *choice, >gate
        djn.f   sweep, <choice-40

scan    add.f   stride, gate
look    sne.i   *gate, @gate
        djn.f   scan, <-STREAM
        slt.ab  #last-gate, gate
        mov.b   kill, gate      ; never start inside our own code
        jmp     stun, <gate
stride
last    dat     STEP, STEP

        end     look
