;redcode-94nop
;name Terrier
;author Coregauge
;strategy One-shot: compares pairs of cells, then stuns from the first find, and kills
;strategy in every later pass.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; The first pass ends by laying an SPL on "choice", whose A-field then points at the
; DAT.

STEP    equ     6004
GAP     equ     8               ; between the two cells compared
FIRST   equ     378
STREAM  equ     3754            ; how far behind the trail of decrements starts

choice  dat     stun, 0        ;fixed
gate    dat     FIRST+GAP, FIRST
kill    dat     kill-choice, last-gate+2 ;fixed
stun    spl     #kill-choice, last-gate+2 ;fixed
sweep   mov.i   *choice, >gate
        mov.i   *choice, >gate
        djn.f   sweep, <choice-40

scan    add.f   last, gate
look    sne.i   *gate, @gate
        djn.f   scan, <-STREAM
        jmp     stun, <gate
last    dat     STEP, STEP

        end     look
