;redcode-94nop
;name Tripwire
;author Coregauge
;strategy One-shot: compares pairs of cells, then makes two stunning passes from the
;strategy first find, and killing passes after them.
;strategy Its constants come from tune, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     -1425
GAP     equ     6               ; between the two cells compared
FIRST   equ     -130
STREAM  equ     700             ; how far behind the trail of decrements starts

gate    dat     FIRST+GAP, FIRST
kill    dat     1, last-gate+3  ;fixed
again   spl     #1, last-gate+3 ;fixed
stun    spl     #-STREAM, last-gate+3
sweep   mov.i   @choice, >gate
        mov.i   @choice, >gate
choice  djn.b   sweep, {stun

stride  dat     STEP, STEP
scan    add.f   stride, gate
look    sne.i   *gate, @gate
        djn.f   scan, <-2100
last    jmp     stun, <gate

        end     look
